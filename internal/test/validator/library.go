//go:build linux || darwin

package validator

import (
	"unsafe"

	"github.com/ebitengine/purego"
)

// A library is the part of SPIRV-Tools' C interface that validates.
type library struct {
	validate       func(context, options uintptr, module *binaryModule, diagnostic **diagnostic) int32
	freeDiagnostic func(*diagnostic)
	options        uintptr
	contexts       map[string]uintptr // by target
}

// A binaryModule is a spv_const_binary_t.
type binaryModule struct {
	words *uint32
	count uintptr
}

// A diagnostic is a spv_diagnostic_t.
type diagnostic struct {
	_    [3]uintptr
	text *byte
}

// Environments has each target's spv_target_env.
var Environments = map[string]int32{
	"vulkan1.0": 1, "vulkan1.1": 18, "vulkan1.1spv1.4": 21, "vulkan1.2": 23, "vulkan1.3": 25, "vulkan1.4": 26,
	"opengl4.5": 9,
}

// settings are mostly the features of a device that a module cannot declare.
var settings = map[string]bool{
	"ScalarBlockLayout": true, "WorkgroupScalarBlockLayout": true, "AllowLocalSizeId": true,
	"AllowOffsetTextureOperand": true, "AllowVulkan32BitBitwise": true, "FriendlyNames": false,
}

func open(path string) (*library, error) {
	handle, err := purego.Dlopen(path, purego.RTLD_NOW)
	if err != nil {
		return nil, err
	}
	l := &library{contexts: map[string]uintptr{}}
	var newContext func(environment int32) uintptr
	var newOptions func() uintptr
	var set func(options uintptr, value bool)
	purego.RegisterLibFunc(&newContext, handle, "spvContextCreate")
	purego.RegisterLibFunc(&newOptions, handle, "spvValidatorOptionsCreate")
	purego.RegisterLibFunc(&l.validate, handle, "spvValidateWithOptions")
	purego.RegisterLibFunc(&l.freeDiagnostic, handle, "spvDiagnosticDestroy")
	l.options = newOptions()
	for name, value := range settings {
		purego.RegisterLibFunc(&set, handle, "spvValidatorOptionsSet"+name)
		set(l.options, value)
	}
	for target, environment := range Environments {
		l.contexts[target] = newContext(environment)
	}
	return l, nil
}

func (l *library) objection(words []uint32, target string) string {
	var said *diagnostic
	status := l.validate(l.contexts[target], l.options, &binaryModule{&words[0], uintptr(len(words))}, &said)
	defer l.freeDiagnostic(said)
	switch {
	case status == 0:
		return ""
	case said == nil:
		return "it is invalid"
	}
	var text []byte
	for p := said.text; *p != 0; p = (*byte)(unsafe.Add(unsafe.Pointer(p), 1)) {
		text = append(text, *p)
	}
	return string(text)
}
