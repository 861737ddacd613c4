// Package money reads and writes amounts in whole cents. It knows no currency: an event has only one.
package money

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// Cents is an amount of money.
type Cents int

// most is the largest amount that is read, which is 100,000.
const most Cents = 10_000_000

// currency is what may stand before an amount, after it, or in the place of its decimal mark.
const currency = `(?:\p{Sc}|euros?|eur|usd|gbp|chf)`

type patterns struct{ around, between, plain, grouped, twofold *regexp.Regexp }

var forms = sync.OnceValue(func() patterns {
	return patterns{
		around:  regexp.MustCompile(`^` + currency + ` ?| ?` + currency + `$`),
		between: regexp.MustCompile(`^(\d+) ?` + currency + ` ?(\d\d)$`),
		plain:   regexp.MustCompile(`^(\d{1,9})(?:[.,](\d{1,2}|-))?$`),
		grouped: regexp.MustCompile(`^(\d{1,3}(?:\.\d{3}){1,2}),(\d{1,2})$|^(\d{1,3}(?:,\d{3}){1,2})\.(\d{1,2})$`),
		twofold: regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`),
	}
})

// Parse reads an amount as people write one: "15", "12,50 €", "€12.50" or "1.250,00". It refuses "1.250",
// which is a thousand times more in Rome than in London.
func Parse(text string) (Cents, error) {
	const longest = 30
	form, tidy := forms(), plaintext.Tidy(text)
	refuse := func(why msg.Text) (Cents, error) {
		return 0, msg.Invalid(why.Str("Value", plaintext.Shorten(tidy, plaintext.AtMost(longest))))
	}
	figures := form.around.ReplaceAllString(form.between.ReplaceAllString(strings.ToLower(tidy), "$1.$2"), "")
	if form.twofold.MatchString(figures) {
		return refuse(msg.Key("money.twofold"))
	}
	if parts := form.grouped.FindStringSubmatch(figures); parts != nil {
		figures = strings.NewReplacer(".", "", ",", "").Replace(parts[1]+parts[3]) + "." + parts[2] + parts[4]
	}
	parts := form.plain.FindStringSubmatch(figures)
	if parts == nil {
		return refuse(msg.Key("money.unreadable"))
	}
	cents, err := strconv.Atoi(parts[1] + (strings.TrimPrefix(parts[2], "-") + "00")[:2])
	if err != nil || Cents(cents) > most {
		return refuse(msg.Key("money.too_much").Int("Limit", int(most/100)))
	}
	return Cents(cents), nil
}

// String writes an amount as Parse reads it: "12.50", or "15" for a whole one.
func (c Cents) String() string {
	if c%100 == 0 {
		return strconv.Itoa(int(c / 100))
	}
	return fmt.Sprintf("%d.%02d", c/100, c%100)
}

// Text is an amount for a sentence, with the decimal mark of the sentence's language.
func (c Cents) Text() msg.Text {
	if c%100 == 0 {
		return msg.Number(int(c / 100))
	}
	return msg.Key("money.amount").Int("Whole", int(c/100)).Str("Cents", fmt.Sprintf("%02d", c%100))
}
