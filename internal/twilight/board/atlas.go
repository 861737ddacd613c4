package board

// The countries, region by region, in an order that the eye can follow across the map.
const (
	Canada Country = iota
	UnitedKingdom
	Norway
	Sweden
	Finland
	Denmark
	Benelux
	France
	SpainPortugal
	Italy
	WestGermany
	EastGermany
	Poland
	Czechoslovakia
	Austria
	Hungary
	Romania
	Yugoslavia
	Bulgaria
	Greece
	Turkey

	Libya
	Egypt
	Israel
	Lebanon
	Syria
	Jordan
	Iraq
	SaudiArabia
	GulfStates
	Iran

	Afghanistan
	Pakistan
	India
	Burma
	LaosCambodia
	Thailand
	Vietnam
	Malaysia
	Australia
	Indonesia
	Philippines
	Taiwan
	Japan
	SouthKorea
	NorthKorea

	Morocco
	Algeria
	Tunisia
	WestAfricanStates
	SaharanStates
	Sudan
	Ethiopia
	Somalia
	Kenya
	IvoryCoast
	Nigeria
	Cameroon
	Zaire
	Angola
	SEAfricanStates
	Zimbabwe
	Botswana
	SouthAfrica

	Mexico
	Guatemala
	ElSalvador
	Honduras
	Nicaragua
	CostaRica
	Panama
	Cuba
	Haiti
	DominicanRepublic

	Venezuela
	Colombia
	Ecuador
	Peru
	Bolivia
	Chile
	Argentina
	Paraguay
	Uruguay
	Brazil

	countryCount = iota
)

// atlas is the map of the Deluxe edition, without the Chinese Civil War variant.
var atlas = [countryCount]entry{
	Canada:         {"Canada", "Canada", Europe, 4, nextToUS, []Country{UnitedKingdom}},
	UnitedKingdom:  {"United Kingdom", "Regno Unito", Europe, 5, 0, []Country{Benelux, Canada, France, Norway}},
	Norway:         {"Norway", "Norvegia", Europe, 4, 0, []Country{Sweden, UnitedKingdom}},
	Sweden:         {"Sweden", "Svezia", Europe, 4, 0, []Country{Denmark, Finland, Norway}},
	Finland:        {"Finland", "Finlandia", Europe, 4, nextToUSSR, []Country{Sweden}},
	Denmark:        {"Denmark", "Danimarca", Europe, 3, 0, []Country{Sweden, WestGermany}},
	Benelux:        {"Benelux", "Benelux", Europe, 3, 0, []Country{UnitedKingdom, WestGermany}},
	France:         {"France", "Francia", Europe, 3, battleground, []Country{Algeria, Italy, SpainPortugal, UnitedKingdom, WestGermany}},
	SpainPortugal:  {"Spain/Portugal", "Spagna/Portogallo", Europe, 2, 0, []Country{France, Italy, Morocco}},
	Italy:          {"Italy", "Italia", Europe, 2, battleground, []Country{Austria, France, Greece, SpainPortugal, Yugoslavia}},
	WestGermany:    {"West Germany", "Germania Ovest", Europe, 4, battleground, []Country{Austria, Benelux, Denmark, EastGermany, France}},
	EastGermany:    {"East Germany", "Germania Est", Europe, 3, battleground, []Country{Austria, Czechoslovakia, Poland, WestGermany}},
	Poland:         {"Poland", "Polonia", Europe, 3, battleground | nextToUSSR, []Country{Czechoslovakia, EastGermany}},
	Czechoslovakia: {"Czechoslovakia", "Cecoslovacchia", Europe, 3, 0, []Country{EastGermany, Hungary, Poland}},
	Austria:        {"Austria", "Austria", Europe, 4, 0, []Country{EastGermany, Hungary, Italy, WestGermany}},
	Hungary:        {"Hungary", "Ungheria", Europe, 3, 0, []Country{Austria, Czechoslovakia, Romania, Yugoslavia}},
	Romania:        {"Romania", "Romania", Europe, 3, nextToUSSR, []Country{Hungary, Turkey, Yugoslavia}},
	Yugoslavia:     {"Yugoslavia", "Jugoslavia", Europe, 3, 0, []Country{Greece, Hungary, Italy, Romania}},
	Bulgaria:       {"Bulgaria", "Bulgaria", Europe, 3, 0, []Country{Greece, Turkey}},
	Greece:         {"Greece", "Grecia", Europe, 2, 0, []Country{Bulgaria, Italy, Turkey, Yugoslavia}},
	Turkey:         {"Turkey", "Turchia", Europe, 2, 0, []Country{Bulgaria, Greece, Romania, Syria}},

	Libya:       {"Libya", "Libia", MiddleEast, 2, battleground, []Country{Egypt, Tunisia}},
	Egypt:       {"Egypt", "Egitto", MiddleEast, 2, battleground, []Country{Israel, Libya, Sudan}},
	Israel:      {"Israel", "Israele", MiddleEast, 4, battleground, []Country{Egypt, Jordan, Lebanon, Syria}},
	Lebanon:     {"Lebanon", "Libano", MiddleEast, 1, 0, []Country{Israel, Jordan, Syria}},
	Syria:       {"Syria", "Siria", MiddleEast, 2, 0, []Country{Israel, Lebanon, Turkey}},
	Jordan:      {"Jordan", "Giordania", MiddleEast, 2, 0, []Country{Iraq, Israel, Lebanon, SaudiArabia}},
	Iraq:        {"Iraq", "Iraq", MiddleEast, 3, battleground, []Country{GulfStates, Iran, Jordan, SaudiArabia}},
	SaudiArabia: {"Saudi Arabia", "Arabia Saudita", MiddleEast, 3, battleground, []Country{GulfStates, Iraq, Jordan}},
	GulfStates:  {"Gulf States", "Stati del Golfo", MiddleEast, 3, 0, []Country{Iraq, SaudiArabia}},
	Iran:        {"Iran", "Iran", MiddleEast, 2, battleground, []Country{Afghanistan, Iraq, Pakistan}},

	Afghanistan:  {"Afghanistan", "Afghanistan", Asia, 2, nextToUSSR, []Country{Iran, Pakistan}},
	Pakistan:     {"Pakistan", "Pakistan", Asia, 2, battleground, []Country{Afghanistan, India, Iran}},
	India:        {"India", "India", Asia, 3, battleground, []Country{Burma, Pakistan}},
	Burma:        {"Burma", "Birmania", Asia, 2, southeast, []Country{India, LaosCambodia}},
	LaosCambodia: {"Laos/Cambodia", "Laos/Cambogia", Asia, 1, southeast, []Country{Burma, Thailand, Vietnam}},
	Thailand:     {"Thailand", "Thailandia", Asia, 2, battleground | southeast, []Country{LaosCambodia, Malaysia, Vietnam}},
	Vietnam:      {"Vietnam", "Vietnam", Asia, 1, southeast, []Country{LaosCambodia, Thailand}},
	Malaysia:     {"Malaysia", "Malesia", Asia, 2, southeast, []Country{Australia, Indonesia, Thailand}},
	Australia:    {"Australia", "Australia", Asia, 4, 0, []Country{Malaysia}},
	Indonesia:    {"Indonesia", "Indonesia", Asia, 1, southeast, []Country{Malaysia, Philippines}},
	Philippines:  {"Philippines", "Filippine", Asia, 2, southeast, []Country{Indonesia, Japan}},
	Taiwan:       {"Taiwan", "Taiwan", Asia, 3, 0, []Country{Japan, SouthKorea}},
	Japan:        {"Japan", "Giappone", Asia, 4, battleground | nextToUS, []Country{Philippines, SouthKorea, Taiwan}},
	SouthKorea:   {"South Korea", "Corea del Sud", Asia, 3, battleground, []Country{Japan, NorthKorea, Taiwan}},
	NorthKorea:   {"North Korea", "Corea del Nord", Asia, 3, battleground | nextToUSSR, []Country{SouthKorea}},

	Morocco:           {"Morocco", "Marocco", Africa, 3, 0, []Country{Algeria, SpainPortugal, WestAfricanStates}},
	Algeria:           {"Algeria", "Algeria", Africa, 2, battleground, []Country{France, Morocco, SaharanStates, Tunisia}},
	Tunisia:           {"Tunisia", "Tunisia", Africa, 2, 0, []Country{Algeria, Libya}},
	WestAfricanStates: {"West African States", "Stati Africani Occidentali", Africa, 2, 0, []Country{IvoryCoast, Morocco}},
	SaharanStates:     {"Saharan States", "Stati del Sahara", Africa, 1, 0, []Country{Algeria, Nigeria}},
	Sudan:             {"Sudan", "Sudan", Africa, 1, 0, []Country{Egypt, Ethiopia}},
	Ethiopia:          {"Ethiopia", "Etiopia", Africa, 1, 0, []Country{Somalia, Sudan}},
	Somalia:           {"Somalia", "Somalia", Africa, 2, 0, []Country{Ethiopia, Kenya}},
	Kenya:             {"Kenya", "Kenya", Africa, 2, 0, []Country{SEAfricanStates, Somalia}},
	IvoryCoast:        {"Ivory Coast", "Costa d’Avorio", Africa, 2, 0, []Country{Nigeria, WestAfricanStates}},
	Nigeria:           {"Nigeria", "Nigeria", Africa, 1, battleground, []Country{Cameroon, IvoryCoast, SaharanStates}},
	Cameroon:          {"Cameroon", "Camerun", Africa, 1, 0, []Country{Nigeria, Zaire}},
	Zaire:             {"Zaire", "Zaire", Africa, 1, battleground, []Country{Angola, Cameroon, Zimbabwe}},
	Angola:            {"Angola", "Angola", Africa, 1, battleground, []Country{Botswana, SouthAfrica, Zaire}},
	SEAfricanStates:   {"SE African States", "Stati Africani del Sud-Est", Africa, 1, 0, []Country{Kenya, Zimbabwe}},
	Zimbabwe:          {"Zimbabwe", "Zimbabwe", Africa, 1, 0, []Country{Botswana, SEAfricanStates, Zaire}},
	Botswana:          {"Botswana", "Botswana", Africa, 2, 0, []Country{Angola, SouthAfrica, Zimbabwe}},
	SouthAfrica:       {"South Africa", "Sud Africa", Africa, 3, battleground, []Country{Angola, Botswana}},

	Mexico:            {"Mexico", "Messico", CentralAmerica, 2, battleground | nextToUS, []Country{Guatemala}},
	Guatemala:         {"Guatemala", "Guatemala", CentralAmerica, 1, 0, []Country{ElSalvador, Honduras, Mexico}},
	ElSalvador:        {"El Salvador", "El Salvador", CentralAmerica, 1, 0, []Country{Guatemala, Honduras}},
	Honduras:          {"Honduras", "Honduras", CentralAmerica, 2, 0, []Country{CostaRica, ElSalvador, Guatemala, Nicaragua}},
	Nicaragua:         {"Nicaragua", "Nicaragua", CentralAmerica, 1, 0, []Country{CostaRica, Cuba, Honduras}},
	CostaRica:         {"Costa Rica", "Costa Rica", CentralAmerica, 3, 0, []Country{Honduras, Nicaragua, Panama}},
	Panama:            {"Panama", "Panama", CentralAmerica, 2, battleground, []Country{Colombia, CostaRica}},
	Cuba:              {"Cuba", "Cuba", CentralAmerica, 3, battleground | nextToUS, []Country{Haiti, Nicaragua}},
	Haiti:             {"Haiti", "Haiti", CentralAmerica, 1, 0, []Country{Cuba, DominicanRepublic}},
	DominicanRepublic: {"Dominican Republic", "Repubblica Dominicana", CentralAmerica, 1, 0, []Country{Haiti}},

	Venezuela: {"Venezuela", "Venezuela", SouthAmerica, 2, battleground, []Country{Brazil, Colombia}},
	Colombia:  {"Colombia", "Colombia", SouthAmerica, 1, 0, []Country{Ecuador, Panama, Venezuela}},
	Ecuador:   {"Ecuador", "Ecuador", SouthAmerica, 2, 0, []Country{Colombia, Peru}},
	Peru:      {"Peru", "Perù", SouthAmerica, 2, 0, []Country{Bolivia, Chile, Ecuador}},
	Bolivia:   {"Bolivia", "Bolivia", SouthAmerica, 2, 0, []Country{Paraguay, Peru}},
	Chile:     {"Chile", "Cile", SouthAmerica, 3, battleground, []Country{Argentina, Peru}},
	Argentina: {"Argentina", "Argentina", SouthAmerica, 2, battleground, []Country{Chile, Paraguay, Uruguay}},
	Paraguay:  {"Paraguay", "Paraguay", SouthAmerica, 2, 0, []Country{Argentina, Bolivia, Uruguay}},
	Uruguay:   {"Uruguay", "Uruguay", SouthAmerica, 2, 0, []Country{Argentina, Brazil, Paraguay}},
	Brazil:    {"Brazil", "Brasile", SouthAmerica, 2, battleground, []Country{Uruguay, Venezuela}},
}
