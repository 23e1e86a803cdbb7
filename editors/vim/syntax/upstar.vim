" Syntax of Upstar, a language for combinatorial games.
if exists('b:current_syntax')
  finish
endif
scriptencoding utf-8

syntax keyword upstarConditional if then elif else end
syntax keyword upstarRepeat for while do
syntax keyword upstarStatement def return break continue check explain
syntax keyword upstarWordOperator and or not in div mod xor
syntax keyword upstarBoolean true false
syntax keyword upstarTodo TODO FIXME contained

" Where two matches start at one place, the later wins.
syntax match upstarOperator /[-+*\/^:=<>!&≠≤≥±×·⊕⊗−]\|\.\./
syntax match upstarBar /[|∣‖∥]/
syntax match upstarName /\h\w*/
syntax match upstarFunction /\h\w*\ze(/
syntax match upstarStatement /\<game\ze\s\+\h\w*\s*(/
syntax match upstarStatement /\<loopy\ze\s\+game\>/
syntax match upstarStatement /\<memo\ze\s\+def\>/
syntax match upstarNumber /\d\+\%(\.\d\+\)\=\|[¼-¾⅐-⅞⁰¹²³⁴-⁹₀-₉⁄]/
syntax match upstarValue /[↑↓⇑⇓⧾⧿∗⋆∅]\d*\|v\%(v\+\|\d*\)\w\@!\|\d\+\.\%([↑↓⇑⇓^]\|v\w\@!\)/
" After a name, a closing bracket or a spaced operand, * and ^ are operators.
syntax match upstarValue /\%(\%([[:alpha:]_)\]}]\s*\|\d\s\+\)\@20<!\|\<v\+\zs\)[*^]\+\d*/
syntax match upstarValue /[↑↓^v]\%(\[on\]\|<on>\)\%(\*\d*\)\=\|\%(pass\|on\|off\|dud\|over\|under\|upon\)\>\|∞/
syntax match upstarColour /-\c\%(blue\|red\|green\|[blrge]\)-\ze\s/

syntax match upstarBadEscape /\\./ contained
syntax match upstarEscape /\\\%([nrt"\\]\|x\x\x\|u{\x\{1,6}}\)/ contained
syntax region upstarString start=/"/ skip=/\\./ end=/"/ contains=upstarEscape,upstarBadEscape
syntax region upstarString start=/“/ skip=/\\./ end=/[”"]/ contains=upstarEscape,upstarBadEscape
syntax match upstarComment /#.*\|^\s*\/\/.*/ contains=upstarTodo,@Spell
syntax sync fromstart

highlight default link upstarConditional Conditional
highlight default link upstarRepeat Repeat
highlight default link upstarStatement Statement
highlight default link upstarWordOperator Keyword
highlight default link upstarBoolean Boolean
highlight default link upstarTodo Todo
highlight default link upstarOperator Operator
highlight default link upstarBar Delimiter
highlight default link upstarFunction Function
highlight default link upstarNumber Number
highlight default link upstarValue Constant
highlight default link upstarColour Type
highlight default link upstarEscape SpecialChar
highlight default link upstarBadEscape Error
highlight default link upstarString String
highlight default link upstarComment Comment

let b:current_syntax = 'upstar'
