package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/search"
	"arbitro/pdf"
	"arbitro/tournament"
)

var shells = []string{"bash", "zsh", "fish", "powershell"}

// completionCommand stands in for cobra's own, which speaks only English.
func (a *app) completionCommand() (cmd *cobra.Command) {
	cmd = a.command("completion SHELL", "arbitro completion bash", func(_ context.Context, args []string) error {
		switch root := cmd.Root(); args[0] {
		case "bash":
			return root.GenBashCompletionV2(a.out, false)
		case "zsh":
			return root.GenZshCompletionNoDesc(a.out)
		case "fish":
			return root.GenFishCompletion(a.out, false)
		case "powershell":
			return root.GenPowerShellCompletion(a.out)
		}
		return misuse(msg.Key("value.choice").Str("Value", args[0]).With("Choices", msg.AnyOf(shells)))
	})
	return cmd
}

// complete offers what the next argument can be, going by its word in the command's use line.
func complete(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	words := strings.Fields(cmd.Use)[1:]
	if len(args) >= len(words) && !strings.HasSuffix(cmd.Use, "...") {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var offers []string
	directive := cobra.ShellCompDirectiveNoFileComp
	word := strings.Trim(words[min(len(args), len(words)-1)], "[].")
	switch word {
	case "EVENT":
		return []string{strings.TrimPrefix(desk.Extension, ".")}, cobra.ShellCompDirectiveFilterFileExt
	case "SEASON":
		return []string{strings.TrimPrefix(desk.SeasonExtension, ".")}, cobra.ShellCompDirectiveFilterFileExt
	case "FILE":
		return nil, cobra.ShellCompDirectiveDefault
	case "SHELL":
		offers = slices.Clone(shells)
	case "KEY=VALUE":
		directive |= cobra.ShellCompDirectiveNoSpace
		fallthrough
	default:
		switch words[0] {
		case "EVENT":
			offers = offersOfEvent(cmd.Context(), eventPath(args[0]), word)
		case "SEASON":
			offers = offersOfSeason(cmd.Context(), seasonPath(args[0]), word)
		}
	}
	begun := slices.DeleteFunc(slices.Clone(offers), func(offer string) bool { return !strings.HasPrefix(offer, typed) })
	if (word == "NAME" || word == "OTHER") && len(begun) == 0 {
		return search.BestFirst(offers, typed, func(name string) string { return name }), directive
	}
	return begun, directive
}

// offersOfEvent lists an event's players, documents or settings. One that does not open offers nothing.
func offersOfEvent(ctx context.Context, path, word string) (offers []string) {
	d, err := desk.Open(ctx, path, desk.CommandLine)
	if err != nil {
		return nil
	}
	defer func() { _ = d.Close() }() // nothing was changed
	return offersFor(d.Event(), word)
}

func offersFor(event *tournament.Event, word string) (offers []string) {
	switch word {
	case "NAME":
		for _, p := range event.Players() {
			offers = append(offers, p.Name)
		}
	case "DOCUMENT":
		for _, document := range pdf.Documents(event) {
			offers = append(offers, string(document))
		}
	case "KEY=VALUE":
		for _, group := range event.SettingGroups() {
			for _, setting := range group.Settings {
				offers = append(offers, setting.Key+"=")
			}
		}
	}
	return offers
}
