//go:build !windows

package native

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// program is a desktop's own program for showing dialogs.
type program struct {
	name  string
	ask   func(Question) []string
	alert func(title, text string) []string
}

// installed lists the programs that are there, with the desktop's own first.
func installed() []program {
	programs := []program{
		{"zenity", zenityArguments, func(title, text string) []string {
			return []string{"--error", "--no-markup", "--title=" + title, "--text=" + text}
		}},
		{"kdialog", kdialogArguments, func(title, text string) []string { return []string{"--title", title, "--error", text} }},
	}
	if strings.Contains(os.Getenv("XDG_CURRENT_DESKTOP"), "KDE") {
		slices.Reverse(programs)
	}
	return slices.DeleteFunc(programs, func(p program) bool {
		_, err := exec.LookPath(p.name)
		return err != nil
	})
}

func (q Question) start() string {
	return strings.TrimSuffix(q.Folder, "/") + "/" + q.Name
}

func zenityArguments(q Question) []string {
	args := []string{"--file-selection", "--modal", "--attach=" + strconv.FormatUint(uint64(q.Owner), 10), "--title=" + q.Title, "--filename=" + q.start()}
	switch q.Purpose {
	case Folder:
		return append(args, "--directory")
	case Save:
		args = append(args, "--save", "--confirm-overwrite")
	case Open:
	}
	patterns := q.patterns(" ") // which mind the case of letters
	return append(args, "--file-filter="+patterns+" | "+patterns+" "+strings.ToUpper(patterns), "--file-filter="+q.AllFiles+" | *")
}

func kdialogArguments(q Question) []string {
	args := []string{"--attach", strconv.FormatUint(uint64(q.Owner), 10), "--title", q.Title}
	switch q.Purpose {
	case Folder:
		return append(args, "--getexistingdirectory", q.start())
	case Save:
		return append(args, "--getsavefilename", q.start(), q.patterns(" "))
	default:
		return append(args, "--getopenfilename", q.start(), q.patterns(" "))
	}
}

// run shows a dialog, and returns what its program printed.
func run(ctx context.Context, name string, args ...string) (string, error) {
	const dismissed = 1
	out, err := exec.CommandContext(ctx, name, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ctx.Err() != nil || (ok && exit.ExitCode() == dismissed) {
		return "", ErrCancelled
	}
	return strings.TrimSuffix(string(out), "\n"), err
}

// CanAsk reports whether the system has file dialogs.
func CanAsk() bool { return len(installed()) > 0 }

// Ask shows a file dialog, until it is answered or ctx ends.
func Ask(ctx context.Context, q Question) (path string, err error) {
	programs := installed()
	if len(programs) == 0 {
		return "", errors.ErrUnsupported
	}
	path, err = run(ctx, programs[0].name, programs[0].ask(q)...)
	if err == nil && !filepath.IsAbs(path) {
		return "", errors.New(programs[0].name + " gave no path")
	}
	return path, err
}

// Alert shows a message. With no program for dialogs, it opens the message as a text file.
func Alert(title, text string) error {
	ctx := context.Background()
	for _, p := range installed() {
		if _, err := run(ctx, p.name, p.alert(title, text)...); err == nil || errors.Is(err, ErrCancelled) {
			return nil
		}
	}
	file, err := os.CreateTemp("", "arbitro-*.txt")
	if err != nil {
		return err
	}
	_, err = file.WriteString(title + "\n\n" + text + "\n")
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if exec.CommandContext(ctx, "xdg-open", file.Name()).Run() == nil {
		return nil
	}
	return exec.CommandContext(ctx, "xmessage", "-center", "-xrm", "*message.wrap: word", "-geometry", "560x260", "-file", file.Name()).Run()
}
