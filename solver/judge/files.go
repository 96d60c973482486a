package judge

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"divvy/solver/problem"
)

// A File is one file of a test suite. A test is a pair, NAME.in and NAME.out.
type File struct {
	Name string
	Data string
}

// Zip returns files as a zip archive. The same files give the same bytes.
func Zip(files []File) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		entry, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := io.WriteString(entry, f.Data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}

const maxFiles = 10_000

var errTooMuch = errors.New("the files unpack to more than 32 MB of text, which is the limit")

// Unpack returns files with each zip archive replaced by its contents. Together
// they may hold at most [problem.MaxText] bytes, whatever an archive claims.
func Unpack(files []File) ([]File, error) {
	var unpacked []File
	room := int64(problem.MaxText)
	add := func(name string, r io.Reader) error {
		var data strings.Builder
		n, err := io.Copy(&data, io.LimitReader(r, room+1))
		switch room -= n; {
		case room < 0:
			return errTooMuch
		case len(unpacked) == maxFiles:
			return fmt.Errorf("there are more than %d files, which is the limit", maxFiles)
		}
		unpacked = append(unpacked, File{name, data.String()})
		return err
	}
	for _, f := range files {
		var err error
		if strings.HasPrefix(f.Data, "PK") || strings.EqualFold(path.Ext(f.Name), ".zip") {
			err = unzip(f.Data, add)
		} else {
			err = add(f.Name, strings.NewReader(f.Data))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name, err)
		}
	}
	return unpacked, nil
}

func unzip(data string, add func(name string, r io.Reader) error) error {
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	for _, entry := range archive.File {
		// Rooting the name first keeps it inside the folder if the suite is saved again.
		name := path.Clean("/" + strings.ReplaceAll(entry.Name, `\`, "/"))[1:]
		if entry.FileInfo().IsDir() || strings.HasPrefix(path.Base(name), ".") { // macOS adds ._NAME files
			continue
		}
		r, err := entry.Open()
		if err != nil {
			return err
		}
		if err := errors.Join(add(name, r), r.Close()); err != nil {
			return err
		}
	}
	return nil
}

// A pairing is the files of one test. A missing one has no name.
type pairing struct {
	name    string
	in, out File
}

// pair matches inputs with outputs.
func pair(files []File) (tests []pairing, ignored []string) {
	index := map[string]int{}
	for _, f := range files {
		name, isOutput := testOf(f.Name)
		if name == "" {
			ignored = append(ignored, f.Name)
			continue
		}
		if _, seen := index[name]; !seen {
			index[name] = len(tests)
			tests = append(tests, pairing{name: name})
		}
		slot := &tests[index[name]].in
		if isOutput {
			slot = &tests[index[name]].out
		}
		if slot.Name != "" {
			ignored = append(ignored, slot.Name)
		}
		*slot = f
	}
	return tests, ignored
}

// testOf returns the test that a file belongs to, or "". It knows 1.in with
// 1.out or 1.ans, COCI's task.in.1, Polygon's 01 with 01.a, and input1.txt.
func testOf(file string) (name string, isOutput bool) {
	dir, base := path.Split(file)
	parts := strings.Split(base, ".")
	for i := 1; i < len(parts); i++ {
		if role := strings.ToLower(parts[i]); slices.Contains([]string{"in", "out", "ans", "a"}, role) {
			return dir + strings.Join(slices.Delete(parts, i, i+1), "."), role != "in"
		}
	}
	if stem, isText := strings.CutSuffix(file, ".txt"); isText || strings.Trim(base, "0123456789") == "" {
		return strings.ReplaceAll(stem, "output", "input"), strings.Contains(base, "output")
	}
	return "", false
}
