# Control flow

op if=50 pure
  result results* any
  operand condition scalar_bool
  region then implicit=yield
  region else? implicit=yield
  text "$condition{ -> (#results)} $then{ else $else}"

op for=41 pure
  result results* any name=for
  flag unsigned since=13.2
  operand lower scalar_int
  operand upper scalar_int
  operand step scalar_int
  operand operands* any
  region body implicit=continue names=loop
  same type lower upper step
  text "{ $unsigned} @induction in ($lower to $upper, step $step) : #lower \
{iter_values(@carried) -> (#operands) }$body"

op loop=65 pure
  result results* any
  operand operands* any
  region body implicit=continue
  text " {iter_values(@carried) : #operands {?results|-> }}{!operands|{?results|: }}{#results }$body"

op break=10
  operand operands* any
  exit loop through=if
  text "{ $operands : #operands}"

op continue=17
  operand operands* any
  exit for,loop through=if
  text "{ $operands : #operands}"

op return=92
  operand operands* any
  exit through=if,loop
  text "{ $operands : #operands}"

op yield=109 pure
  operand operands* any
  exit if,reduce,scan
  text "{ $operands : #operands}"

op call=16386@13.5 preview
  result results* any
  string name
  array constants
  array argument_attributes?
  array result_attributes?
  operand operands* any
  text "$name $constants($operands) : (#operands) -> (#results)"

# Assumptions and output

op assume=6
  result result any
  predicate predicate
  operand value any
  same type value result
  check assumption
  text "$predicate, $value : #value"

op assert=5
  string message
  operand condition bool
  text "$condition, $message : #condition"

op print_tko=85
  result result_token token since=13.2
  string message
  operand operands* tile
  operand token? token since=13.2
  check format
  text "$message{, $operands}{ token=$token}{ : #operands} -> token"
