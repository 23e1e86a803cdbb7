#pragma once

#include "lang/syntax/rule_helpers.hpp"

// The book's names for values: a number, then ups, then a star, with no space between them.
namespace upstar::syntax::grammar {

// ---- A `*` or `^` that touches an operand on its right is an operator.

struct Identifier : seq<not_at<When<is_before_keyword>>, Word> {};
// `<` opens a form here only if a bar soon follows; otherwise it compares. The bound on the
// lookahead keeps parsing linear.
struct BeforeBar
    : seq<not_at<sor<Bar, DoubleBar, one<'>', ']', '{', '}', ';', '\n', '#', '"'>>>, utf8::any> {};
struct AngleFormStart
    : seq<one<'<'>, not_at<one<'='>>, BeforeBar, rep_opt<200, BeforeBar>, sor<Bar, DoubleBar>> {};
struct UpSign : sor<Caret, utf8::one<U'↑'>> {};
struct DownSign : utf8::one<'v', U'↓'> {};
struct DoubleArrow : utf8::one<U'⇑', U'⇓'> {};
// What can start an operand, and is never an infix operator or an index.
struct OnlyOperandStart : sor<digit, one<'(', '{'>, Identifier, GlyphFraction, DownSign,
                              DoubleArrow, utf8::one<U'↑'>, OpeningAngle, TinySign, MinySign> {};
struct OperandStart : sor<OnlyOperandStart, one<'['>, Caret, Star, AngleFormStart> {};
struct SignedOperandStart : seq<opt<sor<PlusMinus, Minus>>, OperandStart> {};

// ---- Ups

struct ArrowSign : sor<UpSign, DownSign> {};
// `↑<on>x` compares a variable on with ↑ and with x.
struct ToTheOn : seq<one<'<'>, OnWord, one<'>'>, not_at<Spaces, sor<OnlyOperandStart, Caret>>> {};
struct UpPowerText : seq<ArrowSign, sor<Superscripts, seq<one<'<'>, Digits, one<'>'>>, ToTheOn,
                                        seq<one<'['>, sor<Digits, OnWord>, one<']'>>>> {};
struct DownWord : seq<one<'v'>, opt<sor<one<'v'>, Digits>>, not_at<NamePart>> {};
template <char32_t single, char32_t twofold>
struct ArrowRun : sor<seq<utf8::one<single>, Digits>, plus<utf8::one<single, twofold>>> {};
struct ArrowUps : sor<ArrowRun<U'↑', U'⇑'>, ArrowRun<U'↓', U'⇓'>, rep_min<2, Caret>, DownWord> {};
// `vvv` is a name, so it is a literal only where no name could stand: after a number, or before a
// star that multiplies nothing.
struct LongDownWord : seq<rep_min<3, one<'v'>>, not_at<NamePart>> {};
struct StarredDownWord : seq<LongDownWord, at<Star, Gap, not_at<sor<SignedOperandStart, IfWord>>>> {
};
struct LeadingUps : sor<ArrowUps, StarredDownWord, seq<Caret, opt<Digits>>> {};
// `1^`, `1^*` and `1^ - 1` have an up; `2^3` and `2^-3` are powers.
struct TrailingUps : sor<ArrowUps, LongDownWord,
                         seq<Caret, sor<at<Star>, at<PlusMinus>, not_at<SignedOperandStart>>>> {};

template <class Ups>
struct UpsPart : sor<Do<actions::add_up_power, UpPowerText>, Do<actions::add_ups, Ups>> {};

// ---- Stars

// Not the start of `3.5` or `3½`, which could only be a factor.
struct NimberDigits : seq<Digits, not_at<sor<seq<one<'.'>, digit>, FractionPart>>> {};
struct TrailingStar : seq<Star, sor<NimberDigits, not_at<SignedOperandStart>>> {};
// `*2^k` is left to the prefix operator, which binds less tightly than the power.
struct LeadingStar
    : seq<Star, sor<seq<NimberDigits, not_at<Caret, OperandStart>>, not_at<OperandStart>>> {};
struct StarPart : Do<actions::add_star, TrailingStar> {};

// ---- Numbers

struct TinyCall : seq<sor<TinyWord, MinyWord>, at<one<'('>>> {};
struct TinyStart : sor<TinySign, MinySign, TinyCall> {};
struct Suffix : sor<UpPowerText, TrailingUps, TrailingStar, TinyStart, OverWord> {};

// `1/2` is a division, as `1/2^n` requires, unless a suffix makes it part of a name.
struct Numeral
    : sor<Do<actions::decimal, Decimal>,
          Do<actions::fraction, sor<GlyphFraction, seq<PlainFraction, at<Suffix>>>>,
          seq<Do<actions::integer, Digits>, opt<Do<actions::add_fraction, FractionPart>>>> {};

struct UpsAndStar : seq<opt<UpsPart<TrailingUps>>, opt<StarPart>, Do<actions::finish_literal>> {};

// The book's `3.↑` and `3.↑²`. As there, the star of `2.↑*` is added once. `3.vvv` is a call.
struct DottedUps : seq<at<Digits, one<'.'>, not_at<LongDownWord>, sor<UpPowerText, TrailingUps>>,
                       Do<actions::integer, Digits>, one<'.'>,
                       sor<Do<actions::multiply_up_power, UpPowerText>,
                           seq<Do<actions::multiply_ups, TrailingUps>, opt<StarPart>>>> {};

struct Infinitesimal
    : seq<at<sor<LeadingUps, LeadingStar, UpPowerText>>, Do<actions::start_named_value>,
          sor<seq<UpsPart<LeadingUps>, opt<StarPart>>, Do<actions::add_star, LeadingStar>>> {};

}  // namespace upstar::syntax::grammar
