package overload

import "strings"

// Where says what the overload's variables may be, as in "N is 2, 3 or 4; T is f32 or f16".
func (o *Overload) Where() string {
	var text strings.Builder
	for i, v := range o.Variables {
		if i > 0 {
			text.WriteString("; ")
		}
		text.WriteString(v.Name)
		text.WriteString(" is ")
		text.WriteString(v.Text)
	}
	return text.String()
}
