package store

// The rows of the file's tables. Their JSON is what the log's patches hold, so it is part of the
// format too. Every column is always written: GORM's defaults and partial updates skip zero values,
// which would lose a correction to 0.

type eventRow struct {
	ID   int `gorm:"primaryKey"`
	Game string
	Seed int64
}

func (eventRow) TableName() string { return "event" }

type settingRow struct {
	Name  string `gorm:"primaryKey" json:"name"`
	Value string `json:"value"`
}

type attachmentRow struct {
	Kind string `gorm:"primaryKey" json:"kind"`
	Name string `gorm:"primaryKey" json:"name"`
	Data []byte `json:"data"`
}

type playerRow struct {
	ID        int    `gorm:"primaryKey;autoIncrement:false" json:"id"`
	Name      string `json:"name"`
	Club      string `json:"club,omitempty"`
	Faction   string `json:"faction,omitempty"`
	Units     int    `json:"units,omitempty"`
	Pin       int    `json:"pin,omitempty"`
	StandIn   bool   `json:"stand_in,omitempty"`
	Ref       string `json:"ref,omitempty"`
	Dropped   bool   `json:"dropped,omitempty"`
	CheckedIn bool   `json:"checked_in,omitempty"`
	Slot      int    `json:"slot,omitempty"`
	CutSeed   int    `json:"cut_seed,omitempty"`
}

type tableNameRow struct {
	TableNo int    `gorm:"primaryKey;autoIncrement:false" json:"table_no"`
	Name    string `json:"name"`
}

type setupRow struct {
	Round      int    `gorm:"primaryKey" json:"round"`
	TableNo    int    `gorm:"primaryKey" json:"table_no"`
	Scenario   string `json:"scenario"`
	Deployment string `json:"deployment"`
	Pieces     string `json:"pieces"`
	Method     int    `json:"method,omitempty"`
	Redraws    int    `json:"redraws,omitempty"`
}

type roundRow struct {
	Number  int    `gorm:"primaryKey;autoIncrement:false" json:"number"`
	Stage   string `json:"stage"`
	Method  int    `json:"method,omitempty"`
	Redraws int    `json:"redraws,omitempty"`
}

type gameRow struct {
	Round    int    `gorm:"primaryKey" json:"round"`
	TableNo  int    `gorm:"primaryKey" json:"table_no"`
	Scenario string `json:"scenario,omitempty"`
	PlayerA  int    `json:"player_a"`
	FactionA string `json:"faction_a,omitempty"`
	SideA    string `json:"side_a,omitempty"`
	PlayerB  int    `json:"player_b"`
	FactionB string `json:"faction_b,omitempty"`
	SideB    string `json:"side_b,omitempty"`
	Attacker string `json:"attacker,omitempty"`
	Slot     int    `json:"slot,omitempty"`
	Notes    string `json:"notes,omitempty"`
	Answers  string `json:"answers,omitempty"`
	Evidence string `json:"evidence,omitempty"`
}

type byeRow struct {
	Round   int  `gorm:"primaryKey" json:"round"`
	Player  int  `gorm:"primaryKey" json:"player"`
	Awarded bool `json:"awarded,omitempty"`
}

type leaveRow struct {
	Round  int  `gorm:"primaryKey" json:"round"`
	Player int  `gorm:"primaryKey" json:"player"`
	Bye    bool `json:"bye,omitempty"`
}

type apartRow struct {
	PlayerA int `gorm:"primaryKey" json:"player_a"`
	PlayerB int `gorm:"primaryKey" json:"player_b"`
}

type adjustmentRow struct {
	ID     int    `gorm:"primaryKey;autoIncrement:false" json:"id"`
	Player int    `json:"player"`
	Points int    `json:"points"`
	Reason string `json:"reason"`
}

type awardRow struct {
	Title  string `gorm:"primaryKey" json:"title"`
	Player int    `json:"player"`
}

type playoffRow struct {
	ID      int    `gorm:"primaryKey;autoIncrement:false" json:"id"`
	Round   int    `json:"round"`
	Players string `json:"players"`
}
