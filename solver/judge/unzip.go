package judge

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
)

var (
	errDamaged   = errors.New("this zip is damaged or cut short")
	errEncrypted = errors.New("this zip is encrypted: unpack it, or zip it again without a password")
	errMethod    = errors.New("this zip is compressed by another method than Deflate: unpack it first")
)

// unzip returns the files of an archive, less the hidden ones, if they fit in the room.
func unzip(data string, left room) ([]File, error) {
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	var files []File
	links := map[int]string{} // the target of each symbolic link among files
	for _, entry := range archive.File {
		// Rooting the name first keeps it inside the folder if the suite is saved again.
		rooted := path.Clean("/" + strings.ReplaceAll(entry.Name, `\`, "/"))
		if entry.FileInfo().IsDir() || strings.HasPrefix(path.Base(rooted), ".") { // macOS adds ._NAME files
			continue
		}
		text, err := readEntry(entry, left.bytes+1)
		if err != nil {
			return nil, err
		}
		if err := left.take(len(text)); err != nil {
			return nil, err
		}
		if entry.Mode()&fs.ModeSymlink != 0 {
			links[len(files)] = path.Join(path.Dir(rooted), text)[1:]
		}
		files = append(files, File{rooted[1:], text})
	}
	followLinks(files, links)
	return files, nil
}

func readEntry(entry *zip.File, limit int) (string, error) {
	const encrypted = 1
	if entry.Flags&encrypted != 0 {
		return "", errEncrypted
	}
	r, err := entry.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return "", errMethod
	}
	if err != nil {
		return "", errDamaged
	}
	defer r.Close()
	var text strings.Builder
	if _, err := io.Copy(&text, io.LimitReader(r, int64(limit))); err != nil {
		return "", errDamaged
	}
	return text.String(), nil
}

// followLinks gives each link the data of its target, where that is one of files.
func followLinks(files []File, links map[int]string) {
	index := map[string]int{}
	for i, f := range files {
		index[f.Name] = i
	}
	for range maxDepth {
		for link, name := range links {
			if target, found := index[name]; found {
				files[link].Data = files[target].Data
			}
		}
	}
}
