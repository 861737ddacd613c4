package arbitro

import (
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
)

// Text is a phrase that is not yet in any language. The other packages give every name, warning and
// explanation as one, and their documentation calls it msg.Text. Text{Raw: "…"} is the same in every
// language.
type Text = msg.Text

// Language is a language by its ISO 639-1 code: "en" or "it".
type Language = i18n.Language

// Say puts a text into words. A language that Arbitro lacks gets English.
func Say(language Language, text Text) string { return i18n.For(language).Text(text) }

// Explain puts an error from any of Arbitro's packages into words. Its Error method is only for logs.
func Explain(language Language, err error) string { return i18n.For(language).Error(err) }
