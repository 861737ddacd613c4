package store

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
)

// A slim backup has left its large blobs in a folder beside it, which all on its shelf share. Their
// rows stay, with no content.

const (
	sharedFolder = "attachments"
	largeBlobs   = "FROM blobs WHERE length(content) > 32768"
	leftOutBlobs = "FROM blobs WHERE length(content) = 0 AND digest != sha256(x'')"
	worthSharing = 1 << 20 // a backup with less than this in large blobs stays whole
)

func sharedPath(backup string, digest []byte) string {
	return filepath.Join(filepath.Dir(backup), sharedFolder, hex.EncodeToString(digest))
}

// Slim moves a backup's large blobs into the folder that it shares with the others, so that a picture
// takes up room once and not in each. Whatever fails, the backup can be restored as before.
func (k Kind) Slim(ctx context.Context, path string) error {
	image, err := k.readIfHeavy(ctx, path)
	if err != nil || image == nil {
		return err
	}
	l, err := k.load(ctx, path, image)
	if err != nil {
		return err
	}
	defer l.discard()
	if err := l.writing(ctx, (*Tx).shareBlobs); err != nil {
		return err
	}
	if err := l.compact(ctx); err != nil {
		return err
	}
	image, err = l.serialise(ctx)
	if err != nil {
		return err
	}
	return disk.Save(path, image)
}

// readIfHeavy returns a backup's bytes if it is worth slimming. One that an earlier release made is not,
// since that release would no longer read it.
func (k Kind) readIfHeavy(ctx context.Context, path string) (image []byte, err error) {
	if info, err := os.Stat(path); err != nil || info.Size() < worthSharing {
		return nil, err
	}
	l, err := k.connect(path)
	if err != nil {
		return nil, err
	}
	defer l.discard()
	var weight int
	err = l.reading(ctx, func(tx *Tx) error {
		if format, err := tx.format(); err != nil || format < k.newestFormat() {
			return err
		}
		return tx.db.Raw("SELECT coalesce(sum(length(content)), 0) " + largeBlobs).Row().Scan(&weight)
	})
	if err != nil || weight < worthSharing {
		return nil, err
	}
	return l.read(ctx)
}

func (tx *Tx) shareBlobs() error {
	var large []struct{ Digest, Content []byte }
	if err := tx.db.Raw("SELECT digest, content " + largeBlobs + " AND sha256(content) = digest").Scan(&large).Error; err != nil {
		return err
	}
	for _, b := range large {
		if err := share(sharedPath(tx.path, b.Digest), b.Content); err != nil {
			return err
		}
		if err := tx.setBlob(b.Digest, []byte{}); err != nil {
			return err
		}
	}
	return nil
}

// share also mends a shared file that has been damaged.
func share(path string, content []byte) error {
	if known, err := os.ReadFile(path); err == nil && bytes.Equal(known, content) {
		return nil
	}
	if err := os.Mkdir(filepath.Dir(path), 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return disk.Save(path, content)
}

// takeBlobsBack makes the copy of a slim backup whole again.
func (tx *Tx) takeBlobsBack() error {
	var leftOut []struct{ Digest []byte }
	if err := tx.db.Raw("SELECT digest " + leftOutBlobs).Scan(&leftOut).Error; err != nil {
		return tx.unreadable(err)
	}
	for _, b := range leftOut {
		shared := sharedPath(tx.path, b.Digest)
		content, err := os.ReadFile(shared)
		if err != nil || !bytes.Equal(digestOf(content), b.Digest) {
			return Unsound.error(msg.Key("backup.lacks_attachment").Str("Path", tx.path).Str("Folder", filepath.Dir(shared)), err)
		}
		if err := tx.setBlob(b.Digest, content); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) setBlob(digest, content []byte) error {
	_, err := tx.db.Statement.ConnPool.ExecContext(tx.db.Statement.Context, "UPDATE blobs SET content = ? WHERE digest = ?", content, digest)
	return err
}
