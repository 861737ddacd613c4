package cli

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"arbitro/internal/awake"
	"arbitro/internal/msg"
	"arbitro/internal/web"
)

func (a *app) serveCommand() *cobra.Command {
	var listen string
	cmd := a.eventCommand("serve EVENT", "arbitro serve cup.arbitro --listen 127.0.0.1:0", func(c *call) error {
		runtime.GC() // the program puts off its first collection, for the sake of commands that end at once
		ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
		defer stop()
		server, err := web.Start(ctx, c.desk, listen)
		if err != nil {
			return err
		}
		release, staysAwake := awake.Keep(c.say().Key("awake.reason"))
		defer release()
		if err := c.announceServer(server, staysAwake); err != nil {
			_ = server.Close() // the first error is the one to tell
			return err
		}
		c.followServer(ctx, server)
		return server.Close()
	})
	cmd.Flags().StringVar(&listen, "listen", "127.0.0.1:"+web.Port, "cli.flag.listen")
	return cmd
}

// followServer keeps the desk up to date until ctx ends, and says when the first phone gets through.
func (c *call) followServer(ctx context.Context, server *web.Server) {
	news := make(chan msg.Text)
	go func() {
		defer close(news)
		c.desk.Follow(ctx, func(err error) {
			if err != nil {
				news <- msg.TextOf(err)
			}
		})
	}()
	for reached := server.Reached(); ; {
		select {
		case <-reached:
			reached = nil
			c.tell(msg.Key("devices.first").Str("Address", server.Devices().Address))
		case text, following := <-news:
			if !following {
				return
			}
			c.tell(text)
		}
	}
}

// announceServer says where the server is. Scripts read the first line, which is never translated.
func (c *call) announceServer(server *web.Server, staysAwake bool) error {
	lines := []msg.Text{msg.Key("cli.serve.loopback").Str("Port", web.Port)}
	addresses := server.Addresses()
	if !server.Loopback() {
		receipt, err := c.desk.Serving(c.ctx, addresses)
		if err != nil {
			return err
		}
		c.tell(receipt.Warnings...)
		lines = []msg.Text{msg.Key("serve.no_network")}
		if len(addresses) > 0 {
			lines = []msg.Text{msg.Key("cli.serve.phones").With("Addresses", msg.AnyOf(addresses)), msg.Key("devices.try")}
		}
		if !staysAwake {
			lines = append(lines, msg.Key("awake.refused"))
		}
	}
	if address := c.desk.Snapshot().Hall.Address; address != "" {
		lines = append(lines, msg.Key("hall.address_set").Str("Address", address))
	}
	lines = append(lines, msg.Key("cli.serve.display").Str("Address", server.Local()+web.DisplayPath), msg.Key("cli.serve.stop"))
	listening := struct {
		Listening string   `json:"listening"`
		Addresses []string `json:"addresses"`
	}{server.Local(), append([]string{}, addresses...)}
	if err := c.show(listening, func() {
		c.print("listening on " + server.Local())
		c.print(c.say().Texts(lines)...)
	}); err != nil {
		return err
	}
	return c.out.Flush()
}
