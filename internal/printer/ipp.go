package printer

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"os/user"
	"strings"

	"github.com/OpenPrinting/goipp"
)

// ipp carries messages to one server, and never through a proxy or a redirection.
type ipp struct {
	host   string
	client *http.Client
}

func newIPP(server string) ipp {
	network, address, host := "tcp", server, server
	if strings.HasPrefix(server, "/") {
		network, host = "unix", "localhost"
	} else if _, _, err := net.SplitHostPort(server); err != nil {
		address = net.JoinHostPort(strings.Trim(server, "[]"), "631")
		host = address
	}
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, address)
	}
	return ipp{host, &http.Client{
		Transport:     &http.Transport{DialContext: dial, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (c ipp) address(scheme, resource string) string {
	return (&url.URL{Scheme: scheme, Host: c.host, Path: resource}).String()
}

// request begins a message about the printer at a path, or about none.
func (c ipp) request(operation goipp.Op, resource string, more ...goipp.Attribute) *goipp.Message {
	request := goipp.NewRequest(goipp.DefaultVersion, operation, 1)
	request.Operation.Add(goipp.MakeAttribute("attributes-charset", goipp.TagCharset, goipp.String("utf-8")))
	request.Operation.Add(goipp.MakeAttribute("attributes-natural-language", goipp.TagLanguage, goipp.String("en")))
	if resource != "" {
		request.Operation.Add(goipp.MakeAttribute("printer-uri", goipp.TagURI, goipp.String(c.address("ipp", resource))))
	}
	if me, err := user.Current(); err == nil { // whose job it is, and who may cancel it
		request.Operation.Add(goipp.MakeAttribute("requesting-user-name", goipp.TagName, goipp.String(me.Username)))
	}
	request.Operation = append(request.Operation, more...)
	return request
}

// refusal is a server's answer that it will not do something.
type refusal struct {
	status goipp.Status
	reason string
}

func (r *refusal) Error() string { return cmp.Or(r.reason, r.status.String()) }

func (c ipp) ask(ctx context.Context, resource string, request *goipp.Message, document []byte) (*goipp.Message, error) {
	const longestAnswer, firstError = 4 << 20, 0x100
	head, err := request.EncodeBytes()
	if err != nil {
		return nil, err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, c.address("http", resource), bytes.NewReader(append(head, document...)))
	if err != nil {
		return nil, err
	}
	post.Header.Set("Content-Type", goipp.ContentType)
	response, err := c.client.Do(post)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return nil, failure.Err // without the address, which is no help to an organiser
	}
	defer func() { _ = response.Body.Close() }() // it was only read
	if response.StatusCode != http.StatusOK {
		return nil, &refusal{reason: response.Status}
	}
	var answer goipp.Message
	if err := answer.Decode(io.LimitReader(response.Body, longestAnswer)); err != nil {
		return nil, err
	}
	if answer.Code >= firstError {
		return nil, &refusal{goipp.Status(answer.Code), valueOf(answer.Operation, "status-message").String()}
	}
	return &answer, nil
}

// valueOf returns an attribute's first value, or an empty string.
func valueOf(attributes goipp.Attributes, name string) goipp.Value {
	for _, a := range attributes {
		if a.Name == name && len(a.Values) > 0 {
			return a.Values[0].V
		}
	}
	return goipp.String("")
}
