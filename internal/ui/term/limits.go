package term

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"pacmaze/internal/ui"
)

// Limits reads from the environment what the terminal can't show.
func Limits() ui.Limits {
	name := os.Getenv("TERM")
	return ui.Limits{
		ASCII:   !isUTF8(locale()),
		NoColor: os.Getenv("NO_COLOR") != "" || isMonochrome(name),
		Colors:  depth(name),
		// tmux would round the darker shades to grey on a terminal without true colour.
		FixedPalette: inMultiplexer(),
	}
}

// inMultiplexer reports whether the program runs in tmux, screen or Zellij.
func inMultiplexer() bool {
	name := os.Getenv("TERM")
	return strings.HasPrefix(name, "screen") || strings.HasPrefix(name, "tmux") ||
		os.Getenv("TMUX")+os.Getenv("STY")+os.Getenv("ZELLIJ") != ""
}

func locale() string {
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"), "C")
}

// depth guesses the number of colours from the terminal's name, since its terminfo entry is often
// not installed. The terminals with few colours are old and well known, so an unknown name gets 256.
func depth(name string) ui.Depth {
	family, _, _ := strings.Cut(strings.ReplaceAll(name, ".", "-"), "-")
	switch {
	case strings.Contains(name, "256") || strings.Contains(name, "-direct"):
		return ui.Colors256
	case strings.Contains(name, "-16color"), strings.Contains(name, "-88color"), name == "rxvt-unicode":
		return ui.Colors16
	// A modern terminal that calls itself xterm has 256 colours.
	case name == "xterm" && os.Getenv("COLORTERM")+os.Getenv("XTERM_VERSION") != "":
		return ui.Colors256
	case slices.Contains([]string{"xterm", "xterm-color", "xterm-basic"}, name),
		slices.Contains(strings.Fields("linux screen tmux rxvt ansi cons25 wsvt25 putty Eterm eterm cygwin"), family):
		return ui.Colors8
	}
	return ui.Colors256
}

func isMonochrome(name string) bool {
	isVT := len(name) > 2 && name[:2] == "vt" && name[2] >= '0' && name[2] <= '9'
	return isVT || strings.HasSuffix(name, "-m") || strings.Contains(name, "-mono")
}

func isUTF8(locale string) bool {
	name, modifier, _ := strings.Cut(locale, "@")
	if _, charset, named := strings.Cut(name, "."); named || name == "UTF-8" {
		return !named || strings.EqualFold(strings.ReplaceAll(charset, "-", ""), "utf8")
	}
	if modifier != "" {
		return modifier != "euro"
	}
	return strings.Contains(name, "_") && !slices.Contains(strings.Fields(oldLocales), name)
}

// oldLocales lists glibc's locales that are not UTF-8 when named without a suffix. The
// list won't grow, since every newer locale is UTF-8.
const oldLocales = `
aa_DJ af_ZA an_ES ar_AE ar_BH ar_DZ ar_EG ar_IQ ar_JO ar_KW ar_LB ar_LY ar_MA ar_OM ar_QA ar_SA ar_SD ar_SY ar_TN
ar_YE ast_ES be_BY bg_BG br_FR bs_BA ca_AD ca_ES ca_FR ca_IT cs_CZ cy_GB da_DK de_AT de_BE de_CH de_DE de_IT de_LU
el_GR el_CY en_AU en_BW en_CA en_DK en_GB en_HK en_IE en_NZ en_PH en_SG en_US en_ZA en_ZW es_AR es_BO es_CL es_CO
es_CR es_DO es_EC es_ES es_GT es_HN es_MX es_NI es_PA es_PE es_PR es_PY es_SV es_US es_UY es_VE et_EE eu_ES eu_FR
fi_FI fo_FO fr_BE fr_CA fr_CH fr_FR fr_LU ga_IE gd_GB gl_ES gv_GB he_IL hr_HR hsb_DE hu_HU id_ID is_IS it_CH it_IT
ka_GE kk_KZ kl_GL ku_TR kw_GB lg_UG lt_LT lv_LV mg_MG mi_NZ mk_MK ms_MY mt_MT nb_NO nl_BE nl_NL nn_NO oc_FR om_KE
pl_PL pt_BR pt_PT ro_RO ru_RU ru_UA sk_SK sl_SI so_DJ so_KE so_SO sq_AL st_ZA sv_FI sv_SE tg_TJ th_TH tl_PH tr_CY
tr_TR uk_UA uz_UZ wa_BE xh_ZA yi_US zh_CN zh_HK zh_SG zh_TW zu_ZA`
