//go:build amd64 || arm64

package egl

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"
)

// A Draw is one of three vertices on a target of 32-bit floats.
type Draw struct {
	IsES    bool
	Shaders []Shader
	Size    int // of the target, which is square

	Buffers  []Resource // uniform buffers
	Textures []Resource // of 2 by 2 texels of four floats, which are filtered and repeat
}

// A Shader is the text of a stage.
type Shader struct {
	Stage Stage
	Text  string
}

// A Stage is one of OpenGL's.
type Stage uintptr

// The stages.
const (
	Vertex   Stage = 0x8b31
	Geometry Stage = 0x8dd9
	Fragment Stage = 0x8b30
)

// A Resource is bound at a slot. If it has a name, the program is told of that slot too.
type Resource struct {
	Name string
	Slot uint32
	Data []byte
}

// The numbers of EGL and OpenGL that are used here.
const (
	eglSurfaceless  = 0x31dd
	eglESAPI        = 0x30a0
	eglOpenGLAPI    = 0x30a2
	eglMajorVersion = 0x3098
	eglMinorVersion = 0x30fb
	eglNone         = 0x3038

	glCompileStatus    = 0x8b81
	glLinkStatus       = 0x8b82
	glUniformBuffer    = 0x8a11
	glStaticDraw       = 0x88e4
	glTexture0         = 0x84c0
	glTexture2D        = 0x0de1
	glMinFilter        = 0x2801
	glLinear           = 0x2601
	glRGBA             = 0x1908
	glRGBA32F          = 0x8814
	glFloat            = 0x1406
	glFramebuffer      = 0x8d40
	glRenderbuffer     = 0x8d41
	glColorAttachment0 = 0x8ce0
	glColorBufferBit   = 0x4000
	glTriangles        = 4
)

// A Display is a connection to Mesa.
type Display struct {
	findFunction uintptr
	handle       uintptr
}

// Open returns the process's display.
var Open = sync.OnceValues(func() (*Display, error) {
	_, _ = purego.Dlopen("libm.so.6", purego.RTLD_NOW|purego.RTLD_GLOBAL) // The code that llvmpipe makes needs it.
	library, err := purego.Dlopen("libEGL.so.1", purego.RTLD_NOW)
	if err != nil {
		return nil, err
	}
	d := new(Display)
	d.findFunction, err = purego.Dlsym(library, "eglGetProcAddress")
	if err != nil {
		return nil, err
	}
	d.handle = d.call("eglGetPlatformDisplayEXT", eglSurfaceless, 0, 0)
	if d.handle == 0 || int32(d.call("eglInitialize", d.handle, 0, 0)) == 0 {
		return nil, errors.New("EGL has no display without a surface")
	}
	return d, nil
})

func cString(s string) *byte { return &append([]byte(s), 0)[0] }

//go:uintptrescapes
func (d *Display) call(name string, args ...uintptr) uintptr {
	function, _, _ := purego.SyscallN(d.findFunction, uintptr(unsafe.Pointer(cString(name))))
	result, _, _ := purego.SyscallN(function, args...)
	return result
}

// create calls a function such as glGenBuffers for one object.
func (d *Display) create(function string) uintptr {
	var name uint32
	d.call(function, 1, uintptr(unsafe.Pointer(&name)))
	return uintptr(name)
}

// Draw returns the target's texels, from the row at y = -1 on.
func (d *Display) Draw(draw *Draw) ([]byte, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	api := uintptr(eglOpenGLAPI)
	attributes := []int32{eglMajorVersion, 4, eglMinorVersion, 3, eglNone}
	if draw.IsES {
		api = eglESAPI
		attributes = []int32{eglMajorVersion, 3, eglMinorVersion, 1, eglNone}
	}
	d.call("eglBindAPI", api)
	context := d.call("eglCreateContext", d.handle, 0, 0, uintptr(unsafe.Pointer(&attributes[0])))
	if context == 0 {
		return nil, errors.New("EGL gives no context of OpenGL 4.3 or ES 3.1")
	}
	defer d.call("eglDestroyContext", d.handle, context)
	d.call("eglMakeCurrent", d.handle, 0, 0, context)
	defer d.call("eglMakeCurrent", d.handle, 0, 0, 0)

	program, err := d.link(draw.Shaders)
	if err != nil {
		return nil, err
	}
	d.call("glUseProgram", program)
	d.bind(program, draw)
	return d.render(uintptr(draw.Size))
}

func (d *Display) link(shaders []Shader) (uintptr, error) {
	program := uintptr(uint32(d.call("glCreateProgram")))
	for _, s := range shaders {
		shader := uintptr(uint32(d.call("glCreateShader", uintptr(s.Stage))))
		text := cString(s.Text)
		d.call("glShaderSource", shader, 1, uintptr(unsafe.Pointer(&text)), 0)
		d.call("glCompileShader", shader)
		if err := d.status("Shader", shader, glCompileStatus); err != nil {
			return 0, err
		}
		d.call("glAttachShader", program, shader)
	}
	d.call("glLinkProgram", program)
	return program, d.status("Program", program, glLinkStatus)
}

// status returns the log of a shader or a program, if it has failed.
func (d *Display) status(kind string, object, which uintptr) error {
	var ok int32
	d.call("glGet"+kind+"iv", object, which, uintptr(unsafe.Pointer(&ok)))
	if ok != 0 {
		return nil
	}
	log := make([]byte, 1<<12)
	d.call("glGet"+kind+"InfoLog", object, uintptr(len(log)), 0, uintptr(unsafe.Pointer(&log[0])))
	return errors.New(string(bytes.TrimRight(log, "\x00")))
}

func (d *Display) bind(program uintptr, draw *Draw) {
	for _, r := range draw.Buffers {
		d.call("glBindBufferBase", glUniformBuffer, uintptr(r.Slot), d.create("glGenBuffers"))
		d.call("glBufferData", glUniformBuffer, uintptr(len(r.Data)), uintptr(unsafe.Pointer(&r.Data[0])), glStaticDraw)
		if r.Name != "" {
			block := d.call("glGetUniformBlockIndex", program, uintptr(unsafe.Pointer(cString(r.Name))))
			d.call("glUniformBlockBinding", program, block, uintptr(r.Slot))
		}
	}
	for _, r := range draw.Textures {
		d.call("glActiveTexture", glTexture0+uintptr(r.Slot))
		d.call("glBindTexture", glTexture2D, d.create("glGenTextures"))
		d.call("glTexImage2D", glTexture2D, 0, glRGBA32F, 2, 2, 0, glRGBA, glFloat, uintptr(unsafe.Pointer(&r.Data[0])))
		d.call("glTexParameteri", glTexture2D, glMinFilter, glLinear)
		if r.Name != "" {
			location := d.call("glGetUniformLocation", program, uintptr(unsafe.Pointer(cString(r.Name))))
			d.call("glUniform1i", location, uintptr(r.Slot))
		}
	}
}

func (d *Display) render(size uintptr) ([]byte, error) {
	target := d.create("glGenRenderbuffers")
	d.call("glBindRenderbuffer", glRenderbuffer, target)
	d.call("glRenderbufferStorage", glRenderbuffer, glRGBA32F, size, size)
	d.call("glBindFramebuffer", glFramebuffer, d.create("glGenFramebuffers"))
	d.call("glFramebufferRenderbuffer", glFramebuffer, glColorAttachment0, glRenderbuffer, target)
	d.call("glBindVertexArray", d.create("glGenVertexArrays"))
	d.call("glViewport", 0, 0, size, size)
	d.call("glClear", glColorBufferBit)
	d.call("glDrawArrays", glTriangles, 0, 3)

	const texelSize = 16
	texels := make([]byte, size*size*texelSize)
	d.call("glReadPixels", 0, 0, size, size, glRGBA, glFloat, uintptr(unsafe.Pointer(&texels[0])))
	if code := uint32(d.call("glGetError")); code != 0 {
		return nil, fmt.Errorf("OpenGL reports the error %#x", code)
	}
	return texels, nil
}
