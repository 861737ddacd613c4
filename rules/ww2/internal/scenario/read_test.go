package scenario

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/rules"
)

func TestEachMistakeIsNamedWithItsFileAndLine(t *testing.T) {
	const head = "id = 'ford'|name = 'Ford'|"
	const houses = head + "[pieces]|kind = 'house'|count = 2|"
	const feat = "[[feats]]|id = 'flag'|label = 'Flag'|alone = 4|both = 2|"
	const question = head + "[[questions]]|id = 'gate'|label = 'Gate'|[[questions.answers]]|id = 'open'|label = 'Open'|[[questions.answers]]|"
	for _, c := range []struct {
		file string // with | for a new line
		line int
		says string
	}{
		{"", 1, "“id” is missing"},
		{head + "turns = 'six", 3, "not valid TOML"},
		{head + "|name = 'Again'", 4, "not valid TOML"},
		{houses + "[pieces]", 6, "not valid TOML"},
		{head + "mission = '\xe8'", 3, "not valid TOML"},
		{"id = 'ford'||nane = 'Ford'", 3, "“nane” is not a key here. Use id, name,"},
		{"name = 'River'|id = 'river'", 2, "already in use"},
		{"name = 'Ford'|id = 'The Ford'", 2, "a small letter"},
		{head + "mission.en = 'Go'|mission.de = 'Los'", 4, "“de” is not a key here. Use en or it."},
		{head + "mission = ' '", 3, "needs some text"},
		{head + "turns = '6'", 3, "whole number from 1 to 20"},
		{head + "turns = 6.5", 3, "whole number from 1 to 20"},
		{head + "rolls = [9, 4]", 3, "lower roll first"},
		{head + "rolls = [9]", 3, "list of 2 numbers"},
		{head + "special = [|'Fog',|7,|]", 5, "“special” needs some text"},
		{head + "deployment = 'diagonal'", 3, "horizontal or vertical"},
		{head + "deployment = 'vertical'|[flanks]|attacker_within = 20|defender_from = 60", 3, "cannot be vertical"},
		{head + "[flanks]|attacker_within = 40|defender_from = 30", 5, "from 40 to 85"},
		{head + "pieces = 3", 3, "keys of its own"},
		{head + "[pieces]|kind = 'wood'|count = 1", 4, "ordinary scenery"},
		{head + "|[pieces]|kind = 'bunker'|count = 1|name = 'Bunker'", 4, "“size” is missing"},
		{houses + "size = [20, 20]", 6, "piece_sizes"},
		{houses + "[objectives]|control = 'most'|controlled = 4", 7, "at-least-double"},
		{houses + "[objectives]|control = 'majority'|controlled = 4|contested = 5", 9, "from 0 to 4"},
		{head + "[objectives]|control = 'majority'|controlled = 4", 3, "needs a [pieces]"},
		{head + "kills = { attacker = 1 }", 3, "“defender” is missing"},
		{head + feat + feat, 9, "already in use"},
		{head + strings.Replace(feat, "flag", "retreat", 1), 4, "keep for their own use"},
		{head + strings.Replace(feat, "flag", "plan_b", 1), 4, "keep for their own use"},
		{head + strings.Replace(feat, "both = 2", "both = { cap8 = 3, cap10 = 2 }", 1), 7, "“cap12” is missing"},
		{question + "id = 'open'|label = 'Shut'", 10, "already in use"},
		{question + "id = 'a'|label = 'Shut'", 10, "keep for their own use"},
		{question + "id = 'shut'|label = 'Shut'|defender = -1", 12, "from 0 to 99"},
		{question + "id = 'shut'", 9, "“label” is missing"},
	} {
		_, err := Load([]rules.Source{{Name: "ford.toml", Text: strings.ReplaceAll(c.file, "|", "\n")}})
		if msg.CodeOf(err) != msg.CodeInvalid {
			t.Fatalf("%s: got %v", c.file, err)
		}
		said := i18n.For(i18n.English).Error(err)
		if !strings.HasPrefix(said, fmt.Sprintf("ford.toml, line %d: ", c.line)) || !strings.Contains(said, c.says) {
			t.Errorf("%s: got %s", c.file, said)
		}
	}
}

func TestAFileFromNotepadInOneLanguageIsEnough(t *testing.T) {
	all, err := Load([]rules.Source{{Text: "\ufeffid = \"guado\"\r\nname.it = \"Guado\"\r\n"}})
	if err != nil {
		t.Fatal(err)
	}
	s := all[len(all)-1]
	if i18n.For(i18n.English).Text(s.Name) != "Guado" || s.Turns != 8 || s.Kills != (ByRole{1, 1}) || len(s.Deployments) != 2 || s.HasRoles() {
		t.Errorf("got %+v", s)
	}
}

func FuzzAnyFileIsReadOrRefusedAtALineThatItHas(f *testing.F) {
	for _, name := range []string{"pack/radio.toml", "pack/recon.toml", "../../../../docs/examples/supply-drop.toml"} {
		text, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Load([]rules.Source{{Name: "f", Text: text}}); err != nil {
			var line int
			said := i18n.For(i18n.English).Error(err)
			if _, err := fmt.Sscanf(said, "f, line %d:", &line); err != nil || line < 1 || line > 1+strings.Count(text, "\n") {
				t.Error(said)
			}
		}
	})
}

func BenchmarkReadThePack(b *testing.B) {
	for b.Loop() {
		readPack()
	}
}
