// Command gen writes the table of what a Vulkan device must have for each of SPIR-V's capabilities and extensions.
//
//	gen PREFIX
//
// PREFIX is where the Vulkan headers and their registry are installed.
package main

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

type registry struct {
	Types []struct {
		Name    string   `xml:"name,attr"`
		Alias   string   `xml:"alias,attr"`
		Members []member `xml:"member"`
	} `xml:"types>type"`
	Extensions []struct {
		Name    string `xml:"name,attr"`
		Depends string `xml:"depends,attr"`
	} `xml:"extensions>extension"`
	SPIRVExtensions []need `xml:"spirvextensions>spirvextension"`
	Capabilities    []need `xml:"spirvcapabilities>spirvcapability"`

	constants map[string]uint64
}

type member struct {
	Values string `xml:"values,attr"`
	Type   string `xml:"type"`
	Name   string `xml:"name"`
	Length string `xml:"enum"`
}

type need struct {
	Name string `xml:"name,attr"`
	Ways []way  `xml:"enable"`
}

type way struct {
	Version   string `xml:"version,attr"`
	Extension string `xml:"extension,attr"`
	Struct    string `xml:"struct,attr"`
	Feature   string `xml:"feature,attr"`
	Property  string `xml:"property,attr"`
	Member    string `xml:"member,attr"`
	Value     string `xml:"value,attr"`
	Requires  string `xml:"requires,attr"`
}

var (
	constant  = regexp.MustCompile(`(?m)^(?:#define| {4})\s*(VK_\w+) +(?:= )?(0x[0-9A-F]+|\d+)U?,?$`)
	extension = regexp.MustCompile(`VK_[A-Z]+_[a-z0-9]\w*[a-z]\w*`)
	core      = regexp.MustCompile(`^VkPhysicalDevice(Vulkan1[123])?(Features|Properties)$`)
)

func check[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: gen PREFIX")
	}
	r := registry{constants: map[string]uint64{}}
	check(0, xml.Unmarshal(check(os.ReadFile(filepath.Join(os.Args[1], "share/vulkan/registry/vk.xml"))), &r))
	for _, m := range constant.FindAllStringSubmatch(string(check(os.ReadFile(filepath.Join(os.Args[1], "include/vulkan/vulkan_core.h")))), -1) {
		r.constants[m[1]] = check(strconv.ParseUint(m[2], 0, 64))
	}
	var out bytes.Buffer
	out.WriteString("// Code generated from the Vulkan registry. DO NOT EDIT.\n\npackage vulkan\n\nvar ways = [...]way{\n")
	for _, n := range slices.Concat(r.Capabilities, r.SPIRVExtensions) {
		for _, w := range n.Ways {
			if row, ok := r.row(n, w); ok {
				fmt.Fprintf(&out, "{%q, %s},\n", r.spelling(n.Name), row)
			}
		}
	}
	out.WriteString("}\n")
	check(0, os.WriteFile("ways_gen.go", check(format.Source(out.Bytes())), 0o666))
}

// spelling returns a capability's name as the grammar has it, where the registry uses an alias.
func (*registry) spelling(name string) string {
	for _, suffix := range []string{"KHR", "EXT", "NV"} {
		stem, ok := strings.CutSuffix(name, suffix)
		for _, other := range []string{name, stem, stem + "KHR", stem + "EXT"} {
			if ok && spirv.KindCapability.EnumerantNamed(other) != nil {
				return other
			}
		}
	}
	return name
}

// row spells a way for Vulkan 1.3, or reports that it is of no use there.
func (r *registry) row(n need, w way) (string, bool) {
	structure := cmp.Or(w.Struct, w.Property)
	switch name := r.spelling(n.Name); {
	case !strings.HasPrefix(name, "SPV_") && spirv.KindCapability.EnumerantNamed(name) == nil, w.Version > "VK_VERSION_1_3":
		return "", false
	case structure == "":
		return fmt.Sprintf("%q, 0, 0, 0", r.withDependencies(w.Extension)), true
	}
	sType, offset := r.find(structure, cmp.Or(w.Feature, w.Member))
	extensions := ""
	if !core.MatchString(structure) {
		extensions = r.withDependencies(extension.FindString(w.Requires))
		if extensions == "" || strings.Contains(structure, "Vulkan1") || sType == 0 ||
			slices.ContainsFunc(n.Ways, func(other way) bool { return other.Feature == w.Feature && core.MatchString(other.Struct) }) {
			return "", false
		}
	}
	return fmt.Sprintf("%q, %d, %d, %#x", extensions, sType, offset/4, cmp.Or(r.constants[w.Value], 1)), true
}

// withDependencies returns an extension's name, and then those of all that it may depend on.
func (r *registry) withDependencies(name string) string {
	names := strings.Fields(name)
	for i := 0; i < len(names); i++ {
		for _, e := range r.Extensions {
			if e.Name != names[i] {
				continue
			}
			for _, other := range extension.FindAllString(e.Depends, -1) {
				if !slices.Contains(names, other) {
					names = append(names, other)
				}
			}
		}
	}
	return strings.Join(names, " ")
}

// find returns a structure's type, and the offset of a member after its header.
func (r *registry) find(structure, name string) (sType, offset uint64) {
	for _, t := range r.Types {
		switch {
		case t.Name != structure:
			continue
		case t.Alias != "":
			return r.find(t.Alias, name)
		}
		sType = r.constants[cmp.Or(t.Members[0].Values, "VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2")]
		for _, m := range t.Members {
			switch {
			case m.Name == name:
				return sType, offset
			case m.Length != "":
				offset += r.constants[m.Length] // All arrays before a member that matters are of bytes.
			case m.Name != "sType" && m.Name != "pNext":
				offset += 4
			}
		}
	}
	log.Fatalf("there is no %s.%s", structure, name)
	return 0, 0
}
