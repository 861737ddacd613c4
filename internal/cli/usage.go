package cli

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
)

// usageError is a command line that is not written as its command expects.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func misuse(text msg.Text) error { return usageError{msg.Invalid(text)} }

const requiredMark = "required"

// require makes flags compulsory. Cobra's own check would complain in English.
func require(cmd *cobra.Command, names ...string) {
	for _, name := range names {
		cmd.Flags().Lookup(name).Annotations = map[string][]string{requiredMark: nil}
	}
}

func isRequired(flag *pflag.Flag) bool {
	_, required := flag.Annotations[requiredMark]
	return required
}

// checkArgs holds a command to its use line and its compulsory flags.
func (a *app) checkArgs(cmd *cobra.Command, args []string) (err error) {
	wanted := strings.Fields(cmd.Use)[1:]
	switch {
	case len(args) < len(wanted) && !strings.HasPrefix(wanted[len(args)], "["):
		return misuse(msg.Key("cli.missing").Str("What", a.placeholders(wanted[len(args)])))
	case len(args) > len(wanted) && !strings.HasSuffix(cmd.Use, "..."):
		return misuse(msg.Key("cli.extra_argument").Str("Value", args[len(wanted)]))
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if err == nil && isRequired(flag) && !flag.Changed {
			err = misuse(msg.Key("cli.missing").Str("What", "--"+flag.Name))
		}
	})
	return err
}

func clash(first, second string) error {
	return misuse(msg.Key("cli.clash").Str("First", first).Str("Second", second))
}

// flagTrouble words an error of the flag parser.
func flagTrouble(err error) msg.Text {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if e.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return msg.Key("cli.unknown_flag").Str("Flag", dashes+e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return msg.Key("cli.flag_needs_value").Str("Flag", e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return msg.Key("cli.unknown_flag").Str("Flag", e.GetSpecifiedFlag())
	}
	e, ok := errors.AsType[*pflag.InvalidValueError](err)
	switch {
	case !ok, msg.CodeOf(err) != msg.CodeInternal:
		return msg.TextOf(err)
	case e.GetFlag().Value.Type() == "bool":
		return msg.Key("cli.flag_takes_no_value").Str("Flag", e.GetFlag().Name)
	}
	return msg.Key("cli.flag_needs_number").Str("Flag", e.GetFlag().Name).Str("Value", e.GetValue())
}

// decimal is a flag's whole number. The parser's own would read a table "010" as eight.
type decimal[T int | int64] struct{ value *T }

func number[T int | int64](value *T) pflag.Value { return decimal[T]{value} }

func (d decimal[T]) Set(text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	*d.value = T(n)
	return err
}

func (d decimal[T]) String() string { return strconv.FormatInt(int64(*d.value), 10) }
func (decimal[T]) Type() string     { return "number" }

// language is the value of --lang, which is empty unless it was given.
type language i18n.Language

func (l *language) Set(code string) error {
	lang, err := i18n.Parse(code)
	if err == nil {
		*l = language(lang)
	}
	return err
}

func (l *language) String() string { return string(*l) }
func (*language) Type() string     { return "language" }

func (l *language) or(otherwise i18n.Language) i18n.Language {
	if *l == "" {
		return otherwise
	}
	return i18n.Language(*l)
}

// findIn looks for --lang in a command line whose parsing may have stopped short of it.
func (l *language) findIn(args []string) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.Var(l, "lang", "")
	_ = flags.Parse(args) // the caller has an error to tell already
}
