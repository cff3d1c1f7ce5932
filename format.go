package spindle

import (
	"context"

	"github.com/spindle-gpu/spindle/internal/driver"
)

// Format returns a shader in WGSL or WESL as spindle fmt lays it out, in UTF-8 and with LF at the end of each line. It
// changes only white space, and reads no imports. The shader must parse, but need not compile. The name is for
// diagnostics, and a shader whose name tells another language is refused. An error is always an [*Error].
func Format(name string, src []byte) (formatted []byte, err error) {
	if language := LanguageOf(name, src); language != "" && language != WGSL && language != WESL {
		return nil, failure(InvalidOptions, name,
			"only wgsl and wesl can be formatted, and this shader is %s", language)
	}
	take := func(_ *driver.Job, result *driver.Result) { formatted = []byte(result.Text) }
	_, err = run(context.Background(), name, src, &Options{Language: WGSL}, driver.Format, take)
	return formatted, err
}
