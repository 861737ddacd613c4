package backup

import (
	"os"

	"arbitro/internal/msg"
)

// needsCheck reports whether to read a new backup through. The one before a pairing is spared, since a
// hall is waiting and the end of the last round has just had one, unless it is to take another's place.
func (s Shelf) needsCheck(b Backup) bool { return b.Reason != Pairing || len(s.supersededBy(b)) > 0 }

// checkAndPrune is the only way in which backups are removed, so the last good one never is.
func (k *Keeper) checkAndPrune(s Shelf, b Backup) error {
	err := k.reader.Check(b.Path)
	if err == nil {
		s.prune(b)
	}
	return err
}

// vouchFor checks a new backup if it needs that, and returns it, or what was salvaged in its place.
func (k *Keeper) vouchFor(b Backup, salvage func() (Content, error)) (Backup, error) {
	if !k.needsCheck(b) && !k.SuspectsDamage() {
		return b, nil
	}
	damage := msg.Within(msg.Key("backup.of_damaged_file").Str("Path", k.original()), k.checkAndPrune(k.Shelf, b))
	k.mu.Lock()
	k.damage, k.suspicious = damage, damage != nil
	k.mu.Unlock()
	if damage == nil {
		return b, nil
	}
	_ = os.Remove(b.Path) // if it stays, it is listed as damaged
	content, err := salvage()
	if err != nil {
		return Backup{}, err
	}
	b, err = k.Add(Salvaged, content)
	if err == nil {
		err = k.checkAndPrune(k.Shelf, b)
	}
	return b, err
}

// SuspectsDamage reports whether the file was damaged when a backup of it was last checked, by
// whichever process.
func (k *Keeper) SuspectsDamage() bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.suspicious
}

// endsInSalvage is how a process learns of the damage that an earlier one found.
func (s Shelf) endsInSalvage() bool {
	list := s.List()
	return len(list) > 0 && list[0].Reason == Salvaged
}
