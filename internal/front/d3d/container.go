package d3d

import (
	"bytes"
	"crypto/md5"
	"encoding"
	"encoding/binary"
	"fmt"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A container is a header, a table with the offset of each part, and the parts. Each part is a tag of four letters, a
// length and data:
//
//	"DXBC"  digest  version  size  count  offsets...  "ISGN" length data  "SHEX" length data
//
// Both formats use it, and only the tag of the program's part tells them apart. Every offset and length is checked here
// or by Part.Word, so no input can make a front end read outside the file.

// A Site is a place in a container, for messages.
type Site struct {
	Tag    string // the part's, or "" for the container's own header
	Offset int    // in bytes, from the container's start
}

// Failf ends the compile of a container that is damaged, or whose shader is wrong or past a limit.
func (s Site) Failf(format string, args ...any) { s.abort(source.Error, fmt.Sprintf(format, args...)) }

// Unsupportedf ends the compile of a shader that may well be right.
func (s Site) Unsupportedf(format string, args ...any) {
	s.abort(source.Unsupported, fmt.Sprintf(format, args...))
}

func (s Site) abort(severity source.Severity, message string) {
	where := "container header"
	if s.Tag != "" {
		where = s.Tag + " part"
	}
	source.Abortf(severity, source.Span{}, "%s, offset %#x: %s", where, s.Offset, message)
}

// A Part is one of a container's parts. Its Site is that of its data.
type Part struct {
	Site
	Data []byte
}

// At returns the site of an offset in the data.
func (p Part) At(offset int) Site { return Site{Tag: p.Tag, Offset: p.Offset + offset} }

// Word returns the 32 bits at an offset in the data.
func (p Part) Word(offset int) uint32 {
	if offset < 0 || offset > len(p.Data)-4 {
		p.At(len(p.Data)).Failf("the data ends too soon")
	}
	return binary.LittleEndian.Uint32(p.Data[offset:])
}

// A Container has the parts that a translation needs. One that is absent has no tag.
type Container struct {
	Program                Part
	Inputs, Outputs, Patch Part
}

// IsDXIL reports whether the program is DXIL, not DXBC.
func (c *Container) IsDXIL() bool { return c.Program.Tag == "DXIL" }

// The header's fields.
const (
	magic         = "DXBC"
	digestOffset  = 4
	versionOffset = 20
	sizeOffset    = 24
	countOffset   = 28
	headerSize    = 32

	partHeaderSize = 8 // a tag and a length
)

// IsContainer reports whether data starts as a container does.
func IsContainer(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Open checks a container and finds its parts. Bytes past its stated size are ignored.
func Open(data []byte) (c Container) {
	whole := Part{Data: data}
	if !IsContainer(data) {
		whole.Failf("the file does not start with %q, as DXBC and DXIL both do", magic)
	}
	if version := whole.Word(versionOffset); version != 1 {
		whole.At(versionOffset).Failf("the version is %d.%d, not 1.0", version&0xffff, version>>16)
	}
	size := int64(whole.Word(sizeOffset))
	count := int64(whole.Word(countOffset))
	if headerSize+4*count > size {
		whole.At(countOffset).Failf("a container of %d bytes cannot hold %d parts", size, count)
	}
	whole.Data = data[:min(size, int64(len(data)))]
	for i := range int(count) {
		c.add(whole, headerSize+4*i)
	}
	if size > int64(len(data)) {
		whole.At(len(data)).Failf("the file ends here, and the container has %d bytes", size)
	}
	if !isIntact(whole.Data) {
		whole.At(digestOffset).Failf("the digest does not match the contents, so the container is damaged")
	}
	if c.Program.Tag == "" {
		whole.At(countOffset).Failf("there is no SHDR, SHEX or DXIL part, so the container holds no shader")
	}
	return c
}

// add reads the part that an entry of the table points to.
func (c *Container) add(whole Part, entry int) {
	start := int64(whole.Word(entry))
	size := int64(len(whole.Data))
	if start < headerSize || start+partHeaderSize > size {
		whole.At(entry).Failf("a part is said to start at %#x, outside the %d bytes that there are", start, size)
	}
	tag := whole.Data[start : start+4]
	length := int64(whole.Word(int(start) + 4))
	start += partHeaderSize
	if start+length > size {
		end := Site{Tag: Printable(string(tag)), Offset: int(size)}
		end.Failf("the data ends after %d of the part's %d bytes", size-start, length)
	}
	take := func(to *Part, tags ...string) {
		for _, known := range tags {
			if known == string(tag) {
				*to = Part{Site: Site{Tag: known, Offset: int(start)}, Data: whole.Data[start : start+length]}
			}
		}
	}
	take(&c.Program, "SHDR", "SHEX", "DXIL")
	take(&c.Inputs, "ISGN", "ISG1")
	take(&c.Outputs, "OSGN", "OSG5", "OSG1")
	take(&c.Patch, "PCSG", "PSG1")
}

// isIntact reports whether a container has the right digest, or is unsigned. The digest of an unsigned one is all
// zeros, all ones or all twos.
func isIntact(container []byte) bool {
	digest := container[digestOffset:versionOffset]
	data := container[versionOffset:]
	if digest[0] <= 2 && bytes.Count(digest, digest[:1]) == len(digest) {
		return true
	}
	n := uint32(len(data))
	matches := func(first, last uint32) bool {
		sum, ok := hash(data, first, last)
		return !ok || bytes.Equal(sum[:], digest)
	}
	return matches(n<<3, n<<1|1) || matches(n<<4|0xf, n<<2|0x10000000) // The second is a debug build's.
}

// hash is MD5, but with a last block that starts and ends with the given words, where MD5's ends with the length. It
// fails where the process forbids MD5.
func hash(data []byte, first, last uint32) (sum [md5.Size]byte, ok bool) {
	var buffer [2 * md5.BlockSize]byte
	whole := len(data) &^ (md5.BlockSize - 1)
	tail := buffer[:md5.BlockSize]
	rest := data[whole:]
	// As in MD5, a 1 bit follows the data. If the two words do not fit in that block, they get another.
	if len(rest) < md5.BlockSize-8 {
		tail[4+copy(tail[4:], rest)] = 0x80
	} else {
		tail = buffer[:]
		tail[copy(tail, rest)] = 0x80
	}
	binary.LittleEndian.PutUint32(tail[len(tail)-md5.BlockSize:], first)
	binary.LittleEndian.PutUint32(tail[len(tail)-4:], last)
	h := md5.New()
	for _, blocks := range [...][]byte{data[:whole], tail} {
		if _, err := h.Write(blocks); err != nil {
			return sum, false
		}
	}
	// Sum would pad once more. The saved state, whose format is stable, has the four words after a magic number.
	state, err := h.(encoding.BinaryAppender).AppendBinary(buffer[:0])
	for i := 0; i < md5.Size && err == nil; i += 4 {
		binary.LittleEndian.PutUint32(sum[i:], binary.BigEndian.Uint32(state[4+i:]))
	}
	return sum, err == nil
}
