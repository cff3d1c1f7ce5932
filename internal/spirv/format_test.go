package spirv

import (
	"strings"
	"testing"
)

// GLSL's name for a format is the grammar's, apart from case and underscores.
func TestFormatsAgreeWithTheGrammar(t *testing.T) {
	for f := ImageFormatRgba32f; f <= ImageFormatR64i; f++ {
		info := f.Info()
		want := KindImageFormat.Enumerant(uint32(f)).Name
		if !strings.EqualFold(strings.ReplaceAll(info.Name, "_", ""), want) || ImageFormatNamed(info.Name) != f {
			t.Errorf("%s is named %s", want, info.Name)
		}
	}
	if ImageFormatNamed("bgra8").Info() != nil {
		t.Error("bgra8 is taken for a format")
	}
	if info := ImageFormatR11fG11fB10f.Info(); info.Channels() != 3 || info.Size() != 32 {
		t.Errorf("%s has %d channels and %d bits, want 3 and 32", info.Name, info.Channels(), info.Size())
	}
}
