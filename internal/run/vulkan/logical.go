package vulkan

// This file has the logical device, which owns every other object.
//
// A logical device can be lost: a driver resets the GPU after a shader has run for too long, and commands that were
// cancelled may never end. Its objects then give only errors, and whatever is made later gets a new logical device.

import (
	"errors"
	"fmt"
	"slices"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
)

// A logical is a logical device, with one queue and one command buffer.
type logical struct {
	caller
	parent *Device
	lost   error // why it can no longer be used

	queue, pool, commands, fence handle

	objects      map[*object]bool // those that are open
	shared       *object          // owns the pool, the fence, the samplers and the render passes
	samplers     map[run.Sampler]handle
	renderPasses map[format]handle
	staging      *buffer
	submissions  uint64 // how many there have been
}

// logical returns the logical device, which it makes if there is none that works.
func (d *Device) logical() (*logical, error) {
	if d.current != nil && d.current.lost == nil {
		return d.current, nil
	}
	l := &logical{
		caller:       newCaller(d.library),
		parent:       d,
		objects:      map[*object]bool{},
		samplers:     map[run.Sampler]handle{},
		renderPasses: map[format]handle{},
	}
	features, extensions := d.support.toEnable()
	queue := queueInfo{header: headerOf(typeDeviceQueue), family: d.queueFamily, priorities: listOf[float32](1)}
	info := &deviceInfo{
		header:     header{sType: typeDevice, next: features},
		queues:     flaggedListOf(queue),
		extensions: listOf(extensions...),
	}
	l.try("vkCreateDevice", d.physical, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&l.device)))
	l.call("vkGetDeviceQueue", l.device, uintptr(d.queueFamily), 0, uintptr(unsafe.Pointer(&l.queue)))

	l.shared = l.newObject()
	l.fence = create(l.shared, "Fence", &fenceInfo{header: headerOf(typeFence)})
	l.pool = create(l.shared, "CommandPool", &commandPoolInfo{header: headerOf(typeCommandPool), family: d.queueFamily})
	commands := &commandBufferInfo{header: headerOf(typeCommandBufferAlloc), pool: l.pool, count: 1}
	l.try("vkAllocateCommandBuffers", l.device, uintptr(unsafe.Pointer(commands)), uintptr(unsafe.Pointer(&l.commands)))
	if err := l.takeError(); err != nil {
		l.destroy()
		return nil, err
	}
	d.current = l
	return l, nil
}

// finish ends an operation, and returns its error.
func (l *logical) finish() error {
	err := l.takeError()
	if f, ok := errors.AsType[*failure](err); ok && f.result == resultDeviceLost {
		l.lose(errors.New("the device was lost"))
	}
	return err
}

// lose frees a logical device that runs nothing.
func (l *logical) lose(cause error) {
	l.lost = fmt.Errorf("this must be made again, since %w", cause)
	l.destroy()
}

// abandon gives up a logical device whose commands are still running. Vulkan cannot stop them, so it is freed when
// they end. From now on only the goroutine that waits for that touches it.
func (l *logical) abandon() {
	l.lost = errors.New("this must be made again, since a submission was cancelled while the device ran it")
	l.parent.wasCut = true
	l.parent.abandoned.Go(func() {
		l.call("vkQueueWaitIdle", l.queue)
		l.destroy()
	})
}

func (l *logical) destroy() {
	for o := range l.objects {
		o.destroy()
	}
	l.call("vkDestroyDevice", l.device, 0)
}

// An object is some Vulkan objects that are destroyed together.
type object struct {
	*logical
	parts []part
}

type part struct {
	destructor string
	handle     handle
}

func (l *logical) newObject() *object {
	o := &object{logical: l}
	l.objects[o] = true
	return o
}

// create adds a Vulkan object of a kind such as "Buffer", with vkCreateBuffer.
func create[T any](o *object, kind string, info *T) (made handle) {
	o.try("vkCreate"+kind, o.device, uintptr(unsafe.Pointer(info)), 0, uintptr(unsafe.Pointer(&made)))
	return o.own("vkDestroy"+kind, made)
}

// own adds a Vulkan object that has just been made. If that has failed, it returns zero.
func (o *object) own(destructor string, made handle) handle {
	if o.err != nil {
		return 0
	}
	o.parts = append(o.parts, part{destructor: destructor, handle: made})
	return made
}

// finishMaking is finish for the operation that makes the object. After a failure nothing is left of it.
func (o *object) finishMaking() error {
	err := o.finish()
	if err != nil {
		o.Close()
	}
	return err
}

// Close frees the object, unless it has gone with its logical device.
func (o *object) Close() {
	if o.lost == nil {
		o.destroy()
	}
}

func (o *object) destroy() {
	err := o.takeError() // Otherwise the calls would do nothing.
	for _, p := range slices.Backward(o.parts) {
		o.call(p.destructor, o.device, p.handle, 0)
	}
	o.parts = nil
	o.err = err
	delete(o.objects, o)
}
