package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"divvy/app/link"
	"divvy/solver/problem"
)

func linkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "link PROBLEM [FILE]",
		Short:   "Print a link that opens an input in the page",
		Long:    "Print a link that opens an input in the page. The input travels in the link, and never reaches a server.",
		Example: "  divvy link war 1.in --base https://example.org/divvy/",
	}
	base := baseFlag(cmd)
	return withProblem(cmd, 0, 1, func(c call) error {
		in, err := c.readInput()
		if err != nil {
			return err
		}
		url, err := c.link(*base, in.Values, "", link.View{})
		if err != nil {
			return err
		}
		if len(url) > link.ChatLength {
			c.notes(fmt.Sprintf("The link has %d characters, and chat apps cut links at about 2,000. Share the file instead.", len(url)))
		}
		return c.print(url + "\n")
	})
}

func baseFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("base", siteURL, "the `URL` of the page that links open")
}

func (c call) link(base string, values []int64, output string, view link.View) (string, error) {
	fragment, err := link.Encode(link.Data{Problem: c.problem, Text: problem.FormatInput(values), Output: output})
	return pageURL(base, link.WithView(fragment, c.problem, view)), err
}

func pageURL(base, fragment string) string {
	base, _, _ = strings.Cut(base, "#")
	return base + fragment
}
