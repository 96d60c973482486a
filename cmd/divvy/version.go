package main

import "runtime/debug"

// A build may set these, as in -ldflags '-X main.commit=e99f1f5'.
var (
	commit  string                     // in place of the one that Go records
	siteURL = "http://127.0.0.1:8080/" // the default of --base
)

// version names the commit that this program was built from.
func version() string {
	if commit != "" {
		return commit
	}
	recorded := map[string]string{}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			recorded[setting.Key] = setting.Value
		}
	}
	revision := recorded["vcs.revision"]
	if revision == "" {
		return "unknown: built without a record of its commit"
	}
	if recorded["vcs.modified"] == "true" {
		return revision + ", with changes"
	}
	return revision
}
