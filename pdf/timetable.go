package pdf

import "arbitro/internal/paper"

// Timetable is the plan of the day, for the wall.
const Timetable Document = "timetable"

// timetable fills a page with the plan of the day, in type as large as its lines allow.
func (j job) timetable() {
	const tallest, timeShare, typePerMillimetre = 30, 0.3, 1.3
	j.Part = j.Say.Text(Timetable.Name())
	j.NewPage()
	lines := j.view.Timetable()
	height := min(tallest, j.Body.H/float64(len(lines)))
	for i, line := range lines {
		row := paper.Box{X: j.Body.X, Y: j.Body.Y + float64(i)*height, W: j.Body.W, H: height}
		size := height * typePerMillimetre
		j.Label(line.When(), paper.DisplayType.Sized(size), paper.Box{X: row.X, Y: row.Y, W: row.W*timeShare - 4, H: row.H})
		j.Label(line.What, paper.LeadType.Sized(size), paper.Box{X: row.X + row.W*timeShare, Y: row.Y, W: row.W * (1 - timeShare), H: row.H})
		j.Rule(row.X, row.Y+row.H, row.W, paper.Pen(paper.Black, paper.Hairline))
	}
}
