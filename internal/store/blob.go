package store

import (
	"crypto/sha256"
	"database/sql/driver"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"reflect"

	"gorm.io/gorm"
)

// blob is the type of a row's field that may be large, such as a picture. Its column and the patches
// hold only the digest. The content is in the table blobs: once, however often it comes and goes.
type blob struct {
	digest  []byte
	content string
}

func blobOf(content string) blob { return blob{digestOf([]byte(content)), content} }

// digestOf is also SQL's function sha256.
func digestOf(content []byte) []byte {
	digest := sha256.Sum256(content)
	return digest[:]
}

// Value implements driver.Valuer.
func (b blob) Value() (driver.Value, error) { return b.digest, nil }

// Scan implements sql.Scanner.
func (b *blob) Scan(column any) error {
	digest, _ := column.([]byte) // anything else is found in no table
	*b = blob{digest: append([]byte{}, digest...)}
	return nil
}

type blobJSON struct {
	Digest string `json:"sha256"`
}

// MarshalJSON implements json.Marshaler.
func (b blob) MarshalJSON() ([]byte, error) {
	return json.Marshal(blobJSON{hex.EncodeToString(b.digest)})
}

// UnmarshalJSON also reads the content itself, which is what the patches of format 1 hold.
func (b *blob) UnmarshalJSON(text []byte) (err error) {
	var content []byte
	if json.Unmarshal(text, &content) == nil {
		*b = blobOf(string(content))
		return nil
	}
	var named blobJSON
	if err := json.Unmarshal(text, &named); err != nil {
		return err
	}
	b.digest, err = hex.DecodeString(named.Digest)
	return err
}

func (b *blob) store(db *gorm.DB) error {
	_, err := db.Statement.ConnPool.ExecContext(db.Statement.Context, "INSERT OR IGNORE INTO blobs VALUES (?, ?)", b.digest, []byte(b.content))
	return err
}

// fetch reads the content, unless the blob came with it.
func (b *blob) fetch(db *gorm.DB) error {
	if b.content != "" {
		return nil
	}
	row := db.Statement.ConnPool.QueryRowContext(db.Statement.Context, "SELECT content FROM blobs WHERE digest = ? AND sha256(content) = digest", b.digest)
	if err := row.Scan(&b.content); err != nil {
		return fmt.Errorf("the attached file %.6x: %w", b.digest, err)
	}
	return nil
}

// eachBlob does something to every blob in some rows.
func (t table[R]) eachBlob(db *gorm.DB, rows []R, do func(*blob, *gorm.DB) error) error {
	for _, c := range t.columns {
		if reflect.TypeFor[R]().FieldByIndex(c.field).Type != reflect.TypeFor[blob]() {
			continue
		}
		for i := range rows {
			if err := do(reflect.ValueOf(&rows[i]).Elem().FieldByIndex(c.field).Addr().Interface().(*blob), db); err != nil {
				return err
			}
		}
	}
	return nil
}
