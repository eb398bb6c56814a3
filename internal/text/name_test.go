package text

import "testing"

func TestANameIsStoredComposedAndMustShowSomething(t *testing.T) {
	for typed, want := range map[string]string{
		"Jose\u0301": "José", "  Ann  ": "Ann", "👩\u200d🚀": "👩\u200d🚀",
		"": "", "\u200b": "", "\u00a0\ufeff": "", "\u3164": "", "\u2800": "", "\u0301": "", "\ufe0f": "",
	} {
		if got := CleanName(typed); got != want {
			t.Errorf("%+q became %+q, want %+q", typed, got, want)
		}
	}
}

func TestNamesThatLookAlikeAreOnePerson(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"José", "JOSE\u0301"}: true, {"Ann", "A\u200bnn"}: true, {"Jo Bo", "jo\u00a0 bo"}: true, {"Ｂob", "bob"}: true,
		{"ΝΙΚΟΣ", "Νικος"}: true, {"José", "Jose"}: false, {"Jo Bo", "JoBo"}: false,
	} {
		if SameName(pair[0], pair[1]) != want {
			t.Errorf("%+q: want %v", pair, want)
		}
	}
}
