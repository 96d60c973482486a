package judge

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"divvy/solver/problem"
	"divvy/solver/war"
)

var (
	rightTest = []File{{"1.in", standIns["IN"]}, {"1.out", standIns["OUT"]}}
	wrongTest = []File{{"1.in", standIns["IN"]}, {"1.out", standIns["WRONG"]}}
)

func zipOf(t *testing.T, name string, files ...File) File {
	t.Helper()
	archive, err := Zip(files)
	if err != nil {
		t.Fatal(err)
	}
	return File{name, string(archive)}
}

func unpacked(t *testing.T, files ...File) []File {
	t.Helper()
	files, err := Unpack(files)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestNoArchiveHidesAWrongTest(t *testing.T) {
	wrong := zipOf(t, "a.zip", wrongTest...)
	for _, c := range []struct {
		files  []File
		faulty string
	}{
		{[]File{wrong, zipOf(t, "b.zip", rightTest...)}, "a.zip/1"},
		{[]File{zipOf(t, "a.zip", rightTest...), wrong}, "a.zip (2)/1"},
		{append([]File{wrong}, rightTest...), "a.zip/1"},
		{[]File{zipOf(t, "outer.zip", append([]File{wrong}, rightTest...)...)}, "a.zip/1"},
	} {
		if a := audit(t, war.Problem, unpacked(t, c.files...)); len(a.Tests) != 2 || a.Faulty() != 1 || a.Tests[0].Name != c.faulty {
			t.Errorf("%+v, want a fault in %s", a.Tests, c.faulty)
		}
	}
}

func TestInputsAndOutputsMayComeInTwoZips(t *testing.T) {
	if files := unpacked(t, zipOf(t, "a.zip", rightTest[0]), zipOf(t, "b.zip", rightTest[1])); !slices.Equal(files, rightTest) {
		t.Errorf("got %q", files)
	}
}

func TestOnlyArchivesAreUnpacked(t *testing.T) {
	files := []File{{"NOTES.md", "PKU style"}, zipOf(t, "statement.docx", File{"word/document.xml", ""})}
	if got := unpacked(t, files...); !slices.Equal(got, files) {
		t.Errorf("got %q", got)
	}
}

// rawZip stores each text as it is under its header, whatever that claims.
func rawZip(t *testing.T, entries map[*zip.FileHeader]string) string {
	var archive strings.Builder
	w := zip.NewWriter(&archive)
	for header, text := range entries {
		header.CompressedSize64, header.UncompressedSize64 = uint64(len(text)), uint64(len(text))
		entry, err := w.CreateRaw(header)
		if err != nil {
			t.Fatal(err)
		}
		io.WriteString(entry, text)
	}
	w.Close()
	return archive.String()
}

func TestABadArchiveIsNamedAndCostsNoOtherTest(t *testing.T) {
	var tarred, gzipped strings.Builder
	tar.NewWriter(&tarred).WriteHeader(&tar.Header{Name: "1.in"})
	gzip.NewWriter(&gzipped).Close()
	half := strings.Repeat("1", problem.MaxText/2+1)
	for want, data := range map[string]string{
		"RAR":            "Rar!\x1a\x07\x01\x00",
		"7z":             "7z\xbc\xaf\x27\x1c",
		"tar archive":    tarred.String(),
		"tar.gz":         gzipped.String(),
		"damaged":        zipOf(t, "", wrongTest...).Data[:100],
		"encrypted":      rawZip(t, map[*zip.FileHeader]string{{Name: "2.in", Flags: 1}: "secret"}),
		"another method": rawZip(t, map[*zip.FileHeader]string{{Name: "2.in", Method: 14}: "LZMA"}),
		"32 MB":          zipOf(t, "", File{"a.in", half}, File{"b.in", half}).Data,
		"10000 files":    zipOf(t, "", slices.Repeat([]File{{"a.in", ""}}, maxFiles)...).Data,
	} {
		files, err := Unpack([]File{rightTest[0], {"bad.zip", data}, zipOf(t, "good.zip", rightTest[1])})
		if err == nil || !strings.HasPrefix(err.Error(), "bad.zip: ") || !strings.Contains(err.Error(), want) || !slices.Equal(files, rightTest) {
			t.Errorf("%s: %d files, %v", want, len(files), err)
		}
	}
}

func TestLinksInAZipAreFollowed(t *testing.T) {
	link := &zip.FileHeader{Name: "group/1.in"}
	link.SetMode(fs.ModeSymlink)
	files := unpacked(t, File{"tests.zip", rawZip(t, map[*zip.FileHeader]string{link: "../1.in", {Name: "1.in"}: "1\n1\n"})})
	if !slices.Contains(files, File{"group/1.in", "1\n1\n"}) {
		t.Errorf("got %q", files)
	}
}
