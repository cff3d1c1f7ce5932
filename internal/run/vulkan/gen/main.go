// Command gen writes the table of what a Vulkan device must have for each of SPIR-V's capabilities and extensions.
//
//	gen PREFIX
//
// PREFIX is where the Vulkan headers and their registry are installed. Each <enable> element of the registry becomes
// a row of requirements_gen.go, with its feature or property turned into a structure's type and a word's index.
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

// A registry is the part of vk.xml that is needed.
type registry struct {
	Types []struct {
		Name    string   `xml:"name,attr"`
		Extends string   `xml:"structextends,attr"`
		Alias   string   `xml:"alias,attr"`
		Members []member `xml:"member"`
	} `xml:"types>type"`
	Extensions []struct {
		Name     string `xml:"name,attr"`
		Depends  string `xml:"depends,attr"`
		Promoted string `xml:"promotedto,attr"`
		Types    []struct {
			Name string `xml:"name,attr"`
		} `xml:"require>type"`
	} `xml:"extensions>extension"`
	SPIRVExtensions []spirvName `xml:"spirvextensions>spirvextension"`
	Capabilities    []spirvName `xml:"spirvcapabilities>spirvcapability"`

	constants map[string]uint64 // from vulkan_core.h
}

type member struct {
	Values string `xml:"values,attr"`
	Type   string `xml:"type"`
	Name   string `xml:"name"`
	Length string `xml:"enum"`
}

// A spirvName is a capability or an extension of SPIR-V's. Any one of its enables gives it to a device.
type spirvName struct {
	Name    string   `xml:"name,attr"`
	Enables []enable `xml:"enable"`
}

// An enable is a version of Vulkan, an extension, a feature, or a bit of a property.
type enable struct {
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

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func readRegistry(prefix string) *registry {
	r := &registry{constants: map[string]uint64{}}
	text, err := os.ReadFile(filepath.Join(prefix, "share/vulkan/registry/vk.xml"))
	check(err)
	check(xml.Unmarshal(text, r))
	header, err := os.ReadFile(filepath.Join(prefix, "include/vulkan/vulkan_core.h"))
	check(err)
	for _, match := range constant.FindAllStringSubmatch(string(header), -1) {
		r.constants[match[1]], err = strconv.ParseUint(match[2], 0, 64)
		check(err)
	}
	return r
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: gen PREFIX")
	}
	r := readRegistry(os.Args[1])
	var out bytes.Buffer
	out.WriteString("// Code generated from the Vulkan registry. DO NOT EDIT.\n\npackage vulkan\n\n")
	out.WriteString("var requirements = [...]requirement{\n")
	for _, n := range slices.Concat(r.Capabilities, r.SPIRVExtensions) {
		name := spelling(n.Name)
		if !strings.HasPrefix(name, "SPV_") && spirv.KindCapability.EnumerantNamed(name) == nil {
			continue // The grammar lacks it.
		}
		for _, e := range n.Enables {
			if fields, ok := r.fields(n, e); ok {
				fmt.Fprintf(&out, "{name: %q%s},\n", name, fields)
			}
		}
	}
	out.WriteString("}\n")
	r.writeExtensionFeatures(&out)
	source, err := format.Source(out.Bytes())
	check(err)
	check(os.WriteFile("requirements_gen.go", source, 0o666))
}

// writeExtensionFeatures adds the structure of features of each extension that the rows so far have named. It leaves
// out those that Vulkan 1.3 has taken in.
func (r *registry) writeExtensionFeatures(out *bytes.Buffer) {
	named := extension.FindAllString(out.String(), -1)
	out.WriteString("\nvar extensionFeatures = [...]extensionStructure{\n")
	for _, e := range r.Extensions {
		isCore := strings.HasPrefix(e.Promoted, "VK_VERSION") && e.Promoted <= "VK_VERSION_1_3"
		if isCore || !slices.Contains(named, e.Name) {
			continue
		}
		for _, t := range e.Types {
			if sType := r.featuresType(t.Name); sType != 0 {
				fmt.Fprintf(out, "{%q, %d},\n", e.Name, sType)
			}
		}
	}
	out.WriteString("}\n")
}

// featuresType returns the type of a structure of features, or 0 if the name is that of anything else.
func (r *registry) featuresType(name string) uint64 {
	for _, t := range r.Types {
		switch {
		case t.Name != name:
		case t.Alias != "":
			return r.featuresType(t.Alias)
		case strings.Contains(t.Extends, "VkPhysicalDeviceFeatures2"):
			return r.constants[t.Members[0].Values]
		}
	}
	return 0
}

// spelling returns a capability's name as the grammar has it, where the registry uses an alias.
func spelling(name string) string {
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

// fields returns those of a row that follow its name, or reports that the enable is of no use in Vulkan 1.3.
func (r *registry) fields(n spirvName, e enable) (string, bool) {
	if e.Version > "VK_VERSION_1_3" {
		return "", false
	}
	if e.Version > "VK_VERSION_1_1" {
		return ", version: version1" + strings.TrimPrefix(e.Version, "VK_VERSION_1_"), true
	}
	structure := cmp.Or(e.Struct, e.Property)
	if structure == "" {
		return r.extensionsField(e.Extension), true
	}
	sType, offset := r.find(structure, cmp.Or(e.Feature, e.Member))
	bit := fmt.Sprintf(", sType: %d, word: %d, mask: %#x", sType, offset/4, cmp.Or(r.constants[e.Value], 1))
	if core.MatchString(structure) {
		if !strings.Contains(e.Requires, "VK_VERSION") { // The bit is an extension's.
			bit = r.extensionsField(extension.FindString(e.Requires)) + bit
		}
		return bit, true
	}

	// The structure is an extension's. Vulkan forbids it beside a core structure that has the same feature.
	name := extension.FindString(e.Requires)
	isNewer := name == "" || strings.Contains(structure, "Vulkan1")
	isPromoted := slices.ContainsFunc(n.Enables, func(other enable) bool {
		return other.Feature == e.Feature && core.MatchString(other.Struct)
	})
	if isNewer || isPromoted || sType == 0 {
		return "", false
	}
	return r.extensionsField(name) + bit, true
}

func (r *registry) extensionsField(name string) string {
	if name == "" {
		return ""
	}
	return fmt.Sprintf(", extensions: %q", r.withDependencies(name))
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
