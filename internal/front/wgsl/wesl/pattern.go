package wesl

import (
	"path"
	"strings"
)

// A pattern is a glob of a manifest's, cut at its slashes. In a part, '*' stands for any characters and '?' for one.
// The part "**" stands for any number of folders.
type pattern []string

// parsePattern reads a clean glob. One that ends in neither an extension nor a wildcard names a whole folder.
func parsePattern(glob string) pattern {
	if glob == "." {
		return pattern{"**"}
	}
	if !strings.ContainsAny(path.Base(glob), ".*?") {
		glob += "/**"
	}
	literal := strings.NewReplacer(`\`, `\\`, "[", `\[`) // They would mean something to path.Match.
	return strings.Split(literal.Replace(glob), "/")
}

// matches reports whether the parts of a path fit the pattern. After a mismatch only the latest "**" needs to take one
// more part, since it can take whatever an earlier one could. So the time is at most the product of the two lengths.
func (p pattern) matches(parts []string) bool {
	next := 0
	star := -1   // the index of the latest "**"
	resumed := 0 // the first of the parts that it has not taken
	for i := 0; i < len(parts); {
		switch {
		case next < len(p) && p[next] == "**":
			star = next
			resumed = i
			next++
		case next < len(p) && partMatches(p[next], parts[i]):
			next++
			i++
		case star >= 0:
			resumed++
			i = resumed
			next = star + 1
		default:
			return false
		}
	}
	return next == len(p)
}

func partMatches(glob, name string) bool {
	matches, _ := path.Match(glob, name) // parsePattern has left nothing that could be malformed.
	return matches
}
