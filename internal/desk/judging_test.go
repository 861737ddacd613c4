package desk

import "arbitro/internal/judging"

func (c cup) judgeEverything() {
	c.must(c.change(c.tb.Context(), func(e *edit) error {
		e.judging = judging.Records{
			Categories: []judging.Category{
				{ID: "painting", Name: "Painting", Position: 1, Max: 5, Checklist: []judging.Item{{Name: "Bases", Max: 5}}, Public: true},
				{ID: "sporting", Position: 2, Weights: []int{2, 1}, OpponentsOnly: true},
			},
			Marks:   []judging.Mark{{Category: "painting", Player: 1, Judge: "Sample Judge", Parts: []judging.Hundredths{450}}},
			Votes:   []judging.Vote{{Category: "sporting", Voter: 1, Rank: 1, Choice: 2}},
			Prizes:  []judging.Prize{{Title: "Best brush", Position: 1, Rule: judging.Rule{Basis: "category", Subject: "painting", Place: 1}}},
			Reveals: []judging.Reveal{{Turn: 1, Title: "Best brush"}},
		}
		return nil
	}))
}
