#pragma once

#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/utf8.hpp>

#include "lang/syntax/unicode.hpp"

// The words and symbols of the language, with the look-alikes that pasted text brings.
// None of these rules has an action or depends on context.
namespace upstar::syntax::grammar {

using namespace tao::pegtl;

template <bool (*is_wanted)(char32_t)>
struct CharacterWhere : success {
  template <class Input>
  static bool match(Input& input) {
    const Character next = first_character({input.current(), input.size()});
    if (next.size == 0 || !is_wanted(next.code)) return false;
    input.bump_in_this_line(next.size);
    return true;
  }
};

// ---- Blanks

struct Space : sor<one<' ', '\t', '\f', '\v'>, utf8::range<0x2000, 0x200B>,
                   utf8::one<0xA0, 0x202F, 0x205F, 0x2060, 0x3000, 0xFEFF>> {};
struct Spaces : star<Space> {};
struct Newline : one<'\n'> {};
struct RestOfLine : star<not_one<'\n'>> {};

// ---- Words

struct NamePart : CharacterWhere<is_name_part> {};
struct Word : seq<CharacterWhere<is_letter>, star<NamePart>> {};

template <char... letters>
struct WholeWord : seq<string<letters...>, not_at<NamePart>> {};

struct AndWord : WholeWord<'a', 'n', 'd'> {};
struct BreakWord : WholeWord<'b', 'r', 'e', 'a', 'k'> {};
struct CheckWord : WholeWord<'c', 'h', 'e', 'c', 'k'> {};
struct ContinueWord : WholeWord<'c', 'o', 'n', 't', 'i', 'n', 'u', 'e'> {};
struct DefWord : WholeWord<'d', 'e', 'f'> {};
struct DivWord : WholeWord<'d', 'i', 'v'> {};
struct DoWord : WholeWord<'d', 'o'> {};
struct ElifWord : WholeWord<'e', 'l', 'i', 'f'> {};
struct ElseWord : WholeWord<'e', 'l', 's', 'e'> {};
struct EndWord : WholeWord<'e', 'n', 'd'> {};
struct ExplainWord : WholeWord<'e', 'x', 'p', 'l', 'a', 'i', 'n'> {};
struct FalseWord : WholeWord<'f', 'a', 'l', 's', 'e'> {};
struct ForWord : WholeWord<'f', 'o', 'r'> {};
struct WithWord : WholeWord<'w', 'i', 't', 'h'> {};
struct GameWord : WholeWord<'g', 'a', 'm', 'e'> {};
struct IfWord : WholeWord<'i', 'f'> {};
struct InWord : WholeWord<'i', 'n'> {};
struct LoopyWord : WholeWord<'l', 'o', 'o', 'p', 'y'> {};
struct MemoWord : WholeWord<'m', 'e', 'm', 'o'> {};
struct ModWord : WholeWord<'m', 'o', 'd'> {};
struct NotWord : WholeWord<'n', 'o', 't'> {};
struct OrWord : WholeWord<'o', 'r'> {};
struct ReturnWord : WholeWord<'r', 'e', 't', 'u', 'r', 'n'> {};
struct ThenWord : WholeWord<'t', 'h', 'e', 'n'> {};
struct TrueWord : WholeWord<'t', 'r', 'u', 'e'> {};
struct WhileWord : WholeWord<'w', 'h', 'i', 'l', 'e'> {};
struct XorWord : WholeWord<'x', 'o', 'r'> {};
struct PictureWord : seq<opt<string<'c', 'h', 'i', 'l', 'd', 'i', 's', 'h', '_'>>,
                         WholeWord<'h', 'a', 'c', 'k', 'e', 'n', 'b', 'u', 's', 'h'>> {};
struct OnWord : string<'o', 'n'> {};
struct OverWord : sor<WholeWord<'o', 'v', 'e', 'r'>, WholeWord<'u', 'n', 'd', 'e', 'r'>> {};
struct TinyWord : seq<one<'T', 't'>, string<'i', 'n', 'y'>> {};
struct MinyWord : seq<one<'M', 'm'>, string<'i', 'n', 'y'>> {};

// ---- Symbols

struct Minus : utf8::one<'-', U'−', U'–', U'‐', U'‑'> {};
struct Star : utf8::one<'*', U'∗', U'⋆'> {};
struct Caret : utf8::one<'^', U'ˆ'> {};
struct Times : utf8::one<U'×', U'·', U'⋅'> {};
struct Slash : utf8::one<'/', U'⁄', U'∕'> {};
struct PlusMinus : sor<utf8::one<U'±'>, seq<one<'+'>, Minus>> {};
struct Arrow : seq<Minus, one<'>'>> {};
struct MapsTo : string<'=', '>'> {};
struct Bar : utf8::one<'|', U'∣'> {};
struct DoubleBar : utf8::one<U'‖', U'∥'> {};
struct Bars : plus<sor<Bar, DoubleBar>> {};
struct OpeningAngle : utf8::one<U'⟨', 0x2329, 0x3008> {};
struct ClosingAngle : utf8::one<U'⟩', 0x232A, 0x3009> {};
struct TinySign : utf8::one<U'⧾'> {};
struct MinySign : utf8::one<U'⧿'> {};
struct InfinitySign : utf8::one<U'∞'> {};
// Beside a bar, for a player who has no options.
struct EmptyMark : utf8::one<U'∅', U'⌀', U'·', U'⋅', U'∙', '.'> {};
struct ColonEquals : string<':', '='> {};
struct LoneEquals : seq<one<'='>, not_at<one<'=', '>'>>> {};
struct Becomes : sor<ColonEquals, LoneEquals> {};

// ---- Numbers

struct Digits : plus<digit> {};
struct Superscripts : plus<utf8::one<U'⁰', U'¹', U'²', U'³', U'⁴', U'⁵', U'⁶', U'⁷', U'⁸', U'⁹'>> {
};
struct Subscripts : plus<utf8::range<U'₀', U'₉'>> {};
struct Decimal : seq<Digits, one<'.'>, Digits> {};
struct PlainFraction : seq<Digits, Slash, Digits> {};
struct GlyphFraction
    : sor<utf8::ranges<U'¼', U'¾', U'⅐', U'⅞'>, seq<Superscripts, Slash, Subscripts>> {};
struct FractionPart : seq<Spaces, sor<GlyphFraction, PlainFraction>> {};

// ---- Strings. Curly quotes may stand inside straight ones.

struct CurlyQuote : utf8::one<U'“', U'”', U'„'> {};
template <class Closer>
struct StringRest : until<Closer, opt<one<'\\'>>, utf8::any> {};
struct Quote : sor<one<'"'>, CurlyQuote> {};
struct QuotedText : sor<seq<one<'"'>, StringRest<one<'"'>>>, seq<CurlyQuote, StringRest<Quote>>> {};

// ---- Hackenbush blocks

struct VertexName : plus<not_at<sor<Space, Newline, Minus, Quote, one<';', ',', '#', '{', '}'>>>,
                         sor<CharacterWhere<is_visible>, NamePart>> {};

}  // namespace upstar::syntax::grammar
