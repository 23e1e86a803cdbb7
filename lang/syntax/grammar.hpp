#pragma once

#include "lang/syntax/literal_rules.hpp"

// Expressions and statements. Only parse.cpp includes this.
//
// Once a rule has acted it must match or throw, so alternatives are told apart by their first
// token or by a short lookahead, and each bracket is read once and classified when it closes.
// An operand takes the gap that follows it.
namespace upstar::syntax::grammar {

struct AnyExpression;
struct Prefixed;
struct Fractional;
struct Statements;

struct NeededExpression : Expect<Wanted::operand, AnyExpression> {};
struct NewName : Expect<Wanted::name, Do<actions::new_name, Word>> {};
struct Comma : seq<one<','>, AnyGap> {};

// ---- Brackets

template <char opener>
struct Open : seq<Do<actions::open_brackets, one<opener>>, AnyGap> {};
template <Action* action, class Closer>
struct Close : Expect<Wanted::closer, Do<action, Closer>> {};

struct Pattern;
struct ListPattern : seq<Open<'['>, Pattern, star<Comma, not_at<one<']'>>, Pattern>, opt<Comma>,
                         Close<actions::close_list, one<']'>>> {};
struct Pattern : seq<sor<ListPattern, Do<actions::name_pattern, NewName>>, AnyGap> {};

struct ForClause : seq<ForWord, AnyGap, Pattern, Expect<Wanted::in, InWord>, AnyGap,
                       NeededExpression, Do<actions::for_clause>> {};
struct IfClause : seq<IfWord, AnyGap, NeededExpression, Do<actions::if_clause>> {};
struct Clauses : seq<ForClause, star<sor<ForClause, IfClause>>> {};

struct MoreItems : seq<star<Comma, AnyExpression>, opt<Comma>> {};
template <Action* action>
struct Arguments : seq<Open<'('>, opt<AnyExpression, MoreItems>, Close<action, one<')'>>> {};
template <Action* action>
struct InParentheses : seq<Open<'('>, NeededExpression, Close<action, one<')'>>> {};

// Straight after `±` they may hold a list of options, as braces do.
struct Parentheses
    : seq<Open<'('>, NeededExpression, star<When<opens_after_plus_minus>, Comma, NeededExpression>,
          Close<actions::close_parentheses, one<')'>>> {};

struct EntryValue : seq<Expect<Wanted::maps_to, MapsTo>, AnyGap, NeededExpression> {};
struct MoreEntries : seq<star<Comma, AnyExpression, EntryValue>, opt<Comma>> {};
struct MapEnd : Close<actions::close_map, one<']'>> {};
struct ListEnd : Close<actions::close_list, one<']'>> {};
struct AfterFirstItem : sor<seq<at<MapsTo>, EntryValue, sor<Clauses, MoreEntries>, MapEnd>,
                            seq<sor<Clauses, MoreItems>, ListEnd>> {};
struct ListBrackets
    : seq<Open<'['>,
          sor<seq<MapsTo, AnyGap, MapEnd>, seq<AnyExpression, AfterFirstItem>, ListEnd>> {};

struct Options : opt<AnyExpression, opt<Clauses>, star<Comma, NeededExpression, opt<Clauses>>> {};
// `{∅}` is no form, as a set theorist would read it as {0}.
template <class Next>
struct SideBefore : sor<seq<EmptyMark, AnyGap, at<sor<Next, eof>>>, Options> {};
template <class Opener, class Closer>
struct FormBetween : seq<Do<actions::open_form, Opener>, AnyGap, SideBefore<Bars>,
                         star<Do<actions::bars, Bars>, AnyGap, SideBefore<sor<Bars, Closer>>>,
                         Close<actions::close_form, Closer>> {};
struct AnyForm : sor<FormBetween<one<'{'>, one<'}'>>, FormBetween<one<'<'>, one<'>'>>,
                     FormBetween<OpeningAngle, ClosingAngle>> {};

// ---- Hackenbush blocks

struct Vertex
    : seq<sor<Do<actions::quoted_vertex, QuotedText>, Do<actions::vertex, VertexName>>, Spaces> {};
struct EdgeAndVertex : seq<Minus, Spaces, Expect<Wanted::colour, Do<actions::edge_colour, Word>>,
                           Spaces, Expect<Wanted::edge_end, Minus>, AnyGap,
                           Expect<Wanted::vertex, Vertex>, Do<actions::edge>> {};
struct PathEnd : seq<opt<Comment>, at<sor<one<';', '\n', '}'>, eof>>> {};
struct Path : seq<Vertex, Expect<Wanted::edge, EdgeAndVertex>, star<EdgeAndVertex>,
                  Expect<Wanted::edge, PathEnd>, Do<actions::finish_path>> {};
struct Separators : star<sor<Space, Newline, Comment, one<';'>>> {};
struct PictureBlock : seq<at<PictureWord, Spaces, one<'{'>>, Do<actions::name, Word>, Spaces,
                          Do<actions::open_picture, one<'{'>>, Separators, star<Path, Separators>,
                          Expect<Wanted::vertex, Do<actions::close_picture, one<'}'>>>> {};

// ---- `if`

struct Consequence
    : seq<AnyGap, NeededExpression, Expect<Wanted::then, Do<actions::start_branch, ThenWord>>,
          Statements, Do<actions::finish_branch>> {};
struct Conditional
    : seq<Do<actions::open_if, IfWord>, Consequence,
          star<Do<actions::next_condition, ElifWord>, Consequence>,
          opt<ElseWord, Statements, Do<actions::finish_else>>, Close<actions::close_if, EndWord>> {
};

// ---- Operands

struct TinyPart : seq<Do<actions::start_tiny, TinyStart>,
                      sor<InParentheses<actions::close_group>, Expect<Wanted::operand, Fractional>>,
                      Do<actions::finish_tiny>> {};
struct BareTiny : seq<at<sor<TinySign, MinySign>>, Do<actions::start_named_value>, TinyPart> {};
struct StringLiteral : seq<at<Quote>, Expect<Wanted::string_end, Do<actions::string, QuotedText>>> {
};

struct NameOrLabelled
    : seq<Do<actions::name, Identifier>, opt<at<one<'{'>>, AnyForm, Do<actions::label_form>>> {};

struct Primary
    : sor<DottedUps, seq<Numeral, sor<TinyPart, Do<actions::add_over, OverWord>, UpsAndStar>>,
          Infinitesimal, BareTiny, AnyForm, ListBrackets, Parentheses, StringLiteral, Conditional,
          PictureBlock, Do<actions::boolean, sor<TrueWord, FalseWord>>, NameOrLabelled,
          Do<actions::infinity, InfinitySign, at<one<'('>>>> {};

struct CallPart
    : seq<sor<at<one<'('>>, seq<When<follows_name>, Spaces>>, Arguments<actions::close_call>> {};
struct IndexPart : seq<Open<'['>, NeededExpression, Close<actions::close_index, one<']'>>> {};
struct MethodPart
    : seq<one<'.'>, Do<actions::method, Identifier>, opt<Arguments<actions::close_method_call>>> {};
struct Postfixed
    : seq<Primary, star<When<touches_operand>, sor<CallPart, IndexPart, MethodPart>>, Gap> {};

// ---- Operators, from tightest to loosest

template <Infix operation, class... Symbol>
struct Operator : seq<Do<actions::infix<operation>, Symbol...>, AnyGap> {};
// `*` and `^` let a statement go on to the next line only if a space comes before them.
template <Infix operation, class Symbol>
struct SuffixLikeOperator
    : if_then_else<When<touches_operand>, seq<Do<actions::infix<operation>, Symbol>, Gap>,
                   Operator<operation, Symbol>> {};

template <Action* action, class Symbol, class Right>
struct Applied : seq<Symbol, Expect<Wanted::operand, Right>, Do<action>> {};
template <class Term, class Symbol>
struct ChainOf : seq<Term, star<Applied<actions::extend_chain, Symbol, Term>>> {};
template <Action* action, class Symbol, class Right>
struct PrefixOperator
    : Do<action, Do<actions::start_prefix, Symbol>, Gap, Expect<Wanted::operand, Right>> {};

struct Exponent : seq<SuffixLikeOperator<Infix::power, Caret>, Do<actions::start_prefix>> {};
struct Raised : seq<Postfixed, opt<Applied<actions::power, Exponent, Prefixed>>> {};

struct DivisionSign : Operator<Infix::divide, Slash, not_at<one<'/'>>> {};
// What `±` and `⧾` apply to: `±1/2` is ±½, since a switch cannot be divided.
struct Fractional : ChainOf<Prefixed, DivisionSign> {};

struct Prefixed : sor<PrefixOperator<actions::plus_minus, PlusMinus, Fractional>,
                      PrefixOperator<actions::negative, Minus, Prefixed>, Raised,
                      PrefixOperator<actions::nimber, Star, Prefixed>> {};

struct Product
    : ChainOf<
          Prefixed,
          sor<SuffixLikeOperator<Infix::multiply, Star>, Operator<Infix::multiply, Times>,
              DivisionSign, Operator<Infix::floor_divide, DivWord>,
              Operator<Infix::modulo, ModWord>, Operator<Infix::nim_multiply, utf8::one<U'⊗'>>>> {};

struct OrdinalSum : ChainOf<Product, Operator<Infix::ordinal_sum, one<':'>, not_at<one<'='>>>> {};

struct AdditionSign
    : sor<Operator<Infix::add, one<'+'>>, Operator<Infix::subtract, not_at<Arrow>, Minus>,
          Operator<Infix::nim_add, sor<utf8::one<U'⊕'>, XorWord>>> {};
struct Sum
    : seq<OrdinalSum,
          star<sor<Applied<actions::add_plus_minus, Operator<Infix::add, PlusMinus>, OrdinalSum>,
                   Applied<actions::extend_chain, AdditionSign, OrdinalSum>>>> {};

struct Interval : seq<Sum, opt<Applied<actions::range, Operator<Infix::range, two<'.'>>, Sum>>> {};

struct Sided : ChainOf<Interval, Operator<Infix::with_sides, one<'&'>, not_at<one<'&'>>>> {};

struct RelationWithBar : sor<Operator<Infix::confused, sor<rep<2, Bar>, DoubleBar>>,
                             Operator<Infix::less_or_confused, one<'<'>, Bar>,
                             Operator<Infix::greater_or_confused, Bar, one<'>'>>> {};
struct RelationSign
    : sor<seq<When<bars_compare>, RelationWithBar>, Operator<Infix::confused, string<'<', '>'>>,
          Operator<Infix::equal, two<'='>>,
          seq<at<LoneEquals>, not_at<When<follows_opening_item>>, Operator<Infix::equal, one<'='>>>,
          Operator<Infix::not_equal, sor<string<'!', '='>, utf8::one<U'≠'>>>,
          Operator<Infix::less_or_equal, sor<string<'<', '='>, utf8::one<U'≤', U'⩽'>>>,
          Operator<Infix::greater_or_equal, sor<string<'>', '='>, utf8::one<U'≥', U'⩾'>>>,
          Operator<Infix::less, one<'<'>, not_at<Bar>>, Operator<Infix::greater, one<'>'>>,
          Operator<Infix::member_of, InWord>> {};
struct Relations
    : seq<Sided,
          star<When<may_compare>, Applied<actions::extend_comparison, RelationSign, Sided>>> {};

struct Negation : sor<PrefixOperator<actions::logical_not, NotWord, Negation>, Relations> {};
struct Conjunction : ChainOf<Negation, Operator<Infix::logical_and, AndWord>> {};
struct Disjunction : ChainOf<Conjunction, Operator<Infix::logical_or, OrWord>> {};

// ---- Functions

struct Parameter : seq<Do<actions::parameter, Word>, AnyGap> {};
struct ParameterList : opt<Parameter, star<Comma, Parameter>, opt<Comma>> {};
struct LambdaHead
    : seq<sor<Do<actions::parameter, Word>, seq<one<'('>, AnyGap, ParameterList, one<')'>>>, Spaces,
          Arrow> {};
struct LambdaExpression : Do<actions::finish_lambda, at<LambdaHead>, Do<actions::start_lambda>,
                             LambdaHead, AnyGap, NeededExpression> {};

struct AnyExpression : sor<LambdaExpression, Disjunction> {};

// ---- Statements

struct BlockEnd : sor<EndWord, ElseWord, ElifWord> {};
struct StatementEnd : at<sor<one<';', '\n'>, eof, BlockEnd>> {};

struct Assignment : seq<not_at<sor<TrueWord, FalseWord>>, at<Word, Spaces, Becomes>, NewName,
                        Spaces, Becomes, AnyGap, NeededExpression, Do<actions::assign>> {};

// `xs[i] = a and b` is two conditions, and any other `xs[i] = e` assigns.
struct RestOfConditions
    : seq<star<Applied<actions::extend_chain, Operator<Infix::logical_and, AndWord>, Negation>>,
          star<Applied<actions::extend_chain, Operator<Infix::logical_or, OrWord>, Conjunction>>> {
};
struct ItemAssignment : seq<When<follows_opening_item>, Operator<Infix::equal, LoneEquals>,
                            Expect<Wanted::operand, sor<LambdaExpression, Negation>>,
                            sor<seq<at<sor<AndWord, OrWord>>, Do<actions::compare_item>,
                                    RestOfConditions, Do<actions::evaluate>>,
                                Do<actions::assign_parts>>> {};
struct PartsAssignment : seq<When<follows_opening_place>, Operator<Infix::equal, ColonEquals>,
                             NeededExpression, Do<actions::assign_parts>> {};
struct ExpressionStatement : seq<Do<actions::start_expression>, NeededExpression,
                                 sor<ItemAssignment, PartsAssignment, Do<actions::evaluate>>> {};

struct DefiningWord
    : sor<Do<actions::start_function, sor<DefWord, seq<GameWord, at<Spaces, Identifier>>>>,
          Do<actions::start_qualified_function,
             sor<seq<MemoWord, Spaces, DefWord>, seq<LoopyWord, Spaces, GameWord>>>> {};
// `with` is a word only here, where a name could not follow it.
struct HintStart : seq<Word, Spaces, Becomes> {};
struct AnyHint : seq<Do<actions::start_hint, Word>, Spaces, Becomes, AnyGap, NeededExpression,
                     Do<actions::finish_hint>> {};
struct NeededHint : Expect<Wanted::name, seq<at<HintStart>, AnyHint>> {};
struct HintsStart : sor<seq<Spaces, WithWord>, seq<AnyGap, WithWord, at<Spaces, HintStart>>> {};
struct Hints : seq<HintsStart, AnyGap, NeededHint, star<Comma, NeededHint>> {};
struct Definition
    : seq<DefiningWord, Spaces, NewName, Spaces, Expect<Wanted::parameters, Open<'('>>,
          ParameterList, Close<actions::close_parameters, one<')'>>, Spaces,
          sor<seq<Becomes, AnyGap, NeededExpression, Do<actions::finish_short_function>>,
              seq<Do<actions::open_function_body>, Statements,
                  Close<actions::close_function, EndWord>>>,
          opt<Hints>> {};

template <Action* action>
struct Loop
    : seq<AnyGap, NeededExpression, Expect<Wanted::do_word, Do<actions::start_loop_body, DoWord>>,
          Statements, Close<action, EndWord>> {};
struct ForLoop : seq<Do<actions::open_heading, ForWord>, AnyGap, Pattern,
                     Expect<Wanted::in, InWord>, Loop<actions::close_for>> {};
struct WhileLoop : seq<Do<actions::open_heading, WhileWord>, Loop<actions::close_while>> {};

template <Action* action, class Keyword>
struct Command : Do<action, Keyword, Gap, NeededExpression> {};

struct AnyStatement
    : sor<Assignment, Definition, ForLoop, WhileLoop, Command<actions::check, CheckWord>,
          Command<actions::explain, ExplainWord>,
          Do<actions::return_nothing, ReturnWord, at<Gap, StatementEnd>>,
          Command<actions::return_value, ReturnWord>, Do<actions::break_loop, BreakWord>,
          Do<actions::continue_loop, ContinueWord>, ExpressionStatement> {};

struct Statements
    : seq<Separators, until<at<sor<eof, BlockEnd>>, AnyStatement, Gap,
                            Expect<Wanted::statement_end, StatementEnd>, Separators>> {};

struct WholeScript : seq<Statements, Expect<Wanted::statement_end, eof>> {};

}  // namespace upstar::syntax::grammar
