# Patterns for the few meanings that behaviour does not give. Each is a regular expression, matched
# against lower-case text. `<topic>` stands for another topic's patterns. A topic's `_faint` twin
# holds weaker signs, which neither pass nor fail a program. Its `_usual` twin holds phrases that a
# few programs use the other way round: they pass where the outcome agrees, and never fail. Under
# `vocabulary`, a lab adds to any topic or replaces it.

# Lines that the grader types, the likeliest first. They are plain text.

answer_yes: ["y", "yes", "Y"]
answer_yes_abroad: ["s", "o", "j", "да", "1"]
answer_no: ["n", "no", "N"]
answer_name: [Student, Robin, Morgan, Casey, Jordan, Taylor]
answer_any_key: ["1"]
answer_letter: [b, d]
answer_mark: [X, O]
answer_player_count: ["2"]
answer_board_size: ["3"]
answer_count_of_tries: ["10"]
answer_bottom_of_a_range: ["1"]
answer_top_of_a_range: ["100"]
answer_other: ["1", "y", "", "2", "b", "100"]

# Plain words with which all text is read. A lab cannot change these.

grammar_conjunctions: [and, or, plus, then]
grammar_one_letter_words: [a, A, I]
grammar_plural_endings: [s]
grammar_linking_words: [is, are, was, were, be, have, has, had, of, to, at, by, equals, gives, get, makes, and]
# What a game for two is retold with: the due winner, the other player, and anyone else.
grammar_sides: [user, computer, someone]
# These say nothing about what a number counts.
grammar_small_words: [the, a, an, of, number, your, you, is, are, was, have, has, so, far, now, in, to, for, and]
# Each item is a group of labels for one thing.
grammar_synonyms: [score scored point pt, word found count]

# Questions that are not moves

pause:
  - '\b(press|hit|tap|push|strike|smash|bash|whack|click|poke|pres)\b.{0,12}\b(enter|return|key|space)'
  - '\b(enter|return)\b.{0,3}\b(to|when|for)\b.{0,12}\b(continu|start|begin|ready|go on|proceed|next|see|exit|close|move on|carry on)'
  - '[\[(<] ?(enter|return|more) ?[\])>]'
  - '\b(нажми|presion|pression|puls|apert|appu|drück|premi)[^ ]* .{0,12}\b(enter|entrée)'
  - '[⏎↵]'
  - '\b(press|hit|enter|type) any(thing| [a-z]+) to (continue|resume|proceed|go on)'
pause_for_a_number:
  - '\bany (number|integer|digit)'
not_a_pause:
  - '\b(and|then) (press|hit|tap|push)\b'
or_stop:
  - '\bagain\b.*\b(otherwise|else)\b'
  - '\bor\b.*\b(quit|stop|exit|leave|end)'
  - '\b(q|n|no|x)\b.{0,6}\b(quit|stop|exit|leave|end)'
yes_or_no:
  - '\by(es)?\W{0,3} ?(/|or|,|\|) ?\W{0,2}no?\b'
  - '\bn(o)? ?/ ?y(es)?\b'
  - '[\[(]y[\])]es'
needs_a_yes:
  - '\b(see|show|reveal|list|know)\b.{0,30}\b(words|answers|solutions?|missed)\b[^.!]*(\?|y/n)'
  - '\b(you sure|ye sure|u sure|really (want|quit|give|stop|leave|exit|challenge)|confirm)'
another_game:
  - '\b(play|go)( [a-z]+)? again\b'
  - '\bagain ?\?'
  - '\b(another|one more|new|next) (game|round|match|go|puzzle|one|duel|bout)\b'
  - '\b(rematch|replay|keep (playing|going)|still want to play|play (on|more)|continue\?|another\?)'
only_offers_another_game:
  - '^\W*(((do|would|you|want|like|wish|wanna|care|to) )+)?play (again|(one )?more( time)?|another (game|round))\W*((y|yes|n|no|or|enter|type|press)\W*)*$'
only_says_goodbye:
  - '^\W*(((the )?game (is )?(over|ended|finished)|the end|end of( the)? game|(good ?)?bye|(thanks|thank you) for playing)\W*)+$'
board_size:
  - '\b(size|dimensions?)\b|\b(how many|number of) (rows|columns)\b'
count_of_tries:
  - '\b(how many|number of|no\.? of) (guesses|tries|attempts|chances|rounds|games|matches|times)\b'
bottom_of_a_range:
  - '\b(low(er|est)?|min(imum)?|start(ing)?|smallest) (bound|limit|range|number|value|digit|end)'
top_of_a_range:
  - '\b(upper|high(er|est)?|max(imum)?|end(ing)?|largest|top) (bound|limit|range|number|value|digit|end)'
player_name:
  - '\b(name|nickname|initials|call (you|ye|thee)|who (are|is|be) (you|ye|playing))\b'
player_mark:
  - '\b(symbol|mark(er)?|sign|token|char(acter)?)\b'
player_count:
  - '\b(how many|number of|no\.? of) (human )?(players|people)\b'
game_for_one:
  - '\b(computer|cpu|ai|bot|pc|pv[ce]|solo|single|(1|one)[ -]?player)'
game_for_two:
  - '\b(friend|pvp|multi|(2|two)[ -]?players?|(vs?|versus|against|with)\.? (a |another )?(human|player|person))'
# Choices that are offered in words, and the words in them that are no choice.
choice:
  - '([a-z0-9]{1,8}, ){0,2}[a-z0-9]+,? or [a-z0-9]+\b'
  - '\b[b-z0-9] (for|to) '
choice_link:
  - '^(or|for|to)$'
asks_for_a_guess:
  - '\bguess(ing)?\b.*\bnumber\b|\bnumber\b.*\bguess(ing)?\b|\b(your|a) guess\b'
one_letter:
  - '\bletter\b'

# Prompts and introductions

request:
  - '\b(enter|type|guess|give me|input|choose|pick|your (move|turn|go|word|answer)\b|quit)'
  - '\bplease\b|\?|:\s*$'
  - '\bq\b[^a-z0-9]* (to|for) |\bq ?[=:]'
  - '\b(a|next|another|new) word\b'
status:
  - '\b(letters|tiles|rack|score|found)\b'
  - '^[^(:=]*[:=][^a-z]*([a-z]+|([a-z][^a-z]+)+[a-z])[^a-z]*$'
game_rules:
  - '\b(words?|letters?|points?|score|tiles?|spell|make|form|find|build|create|guess|unscramble|rearrange|once|least|longer|minimum|anagram|win)'

# Refusals

# The kinds of error with which a program meets an entry of another form than it wants.
bad_entry_error:
  - '(value|index|key)error|inputmismatch|numberformat|outofbounds|nosuchelement'
refuses_entry:
  - "\\b(no|not|nope|never|cannot|invalid|illegal|unknown|wrong|bad|error|sorry|oops|too|already|again|must|only|needs?|least)\\b|<contracted_not>"
# Unlike a sign of a refusal, this can be no part of a result.
calls_it_invalid:
  - "\\b(invalid|illegal|not (an? )?valid|(wrong|incorrect|unknown) (input|entry|option|key|command)|check (your|the) spelling)\\b"
# A solution's complaint about an entry, which is no result. Right programs need not tell two apart.
complaint:
  - "\\b(invalid|illegal|error|must|please|try again|cannot|can't|could not|out of range|bad|not (an? )?(valid|allowed|number|numeric|integer))\\b"
# What a program prints when a function returned no message, or was named and not called.
stands_for_no_message:
  - '^\W*(none|null|\(null\)|nil|undefined)\W*$'
  - '^\W*(function|bound method|built-in (function|method)) .*>\W*$'
stands_for_no_message_faint:
  - '[:>!] *(none|null|undefined)\W*$'

# The text just before a number that is the most to be had, and not what the player has

upper_limit:
  - '\b(possible|max(imum)?|perfect|potential|available)( (score|points?|total))?( was| is| of)?[^a-z]*$'
  - '(\bout of|/) *$'
upper_limit_faint:
  - '\b(of|from|possible|max|best|top|high|perfect|potential|available|could|would|worth|were|all|every|target|goal|par\b|offer|stake|full)|/'

# Who won

contracted_not:
  - "n't\\b|\\b(do|does|did|is|are|was|were|ca|wo|ai|have|has|had|could|would|should)nt\\b"
negation:
  - "\\b(not|never|neither|nor)\\b|<contracted_not>"
# The text just before a phrase that is denied. After "oh no", a phrase still holds.
denial:
  - '<negation>( (a|an|the|yet|quite|really|exactly|even|be|been|have|think|say|that|it|is))* *$'
  - "(^|\\b(is|was|be)|'s) ?no $"
you:
  - '\b(you|youve|youre|ye|thou|thee|u)\b'
player:
  - '<you>|\b(player|human|user|student|mortal)\b'
computer:
  - '\b(i|me|computers?|computor|compter|comp|cpu|ghost|bot|robot|ai|machine|opponent|program|pc|com|system|software|laptop|python|enemy)\b'
link:
  - "('ve|'re|'m|'s|,| [-–—])? (|have |has |hast |had |just |are |is |am |be |art |now |again |also |officially |totally |really |finally |therefore |[a-z]+ and |the |a |row |column |diagonal |our |today's |this round's ){1,4}"
wins:
  - '(wins?|wons?|winn?er|victor|victorious|champion|champ|triumph(s|ed|ant)?|prevail(s|ed)?|survives?|survived)\b'
  - '(takes?|took|gets?|claims?|scores?) (the|this|that|a) (game|round|match|point|win|victory|one|crown|prize|pot|trophy|title|cup|day)\b'
loses:
  - '(loo?ses?|loss|lost|loo?ser|forfeits?|concedes?|surrenders?|resigns?)\b'
  - '(been |were |was |got |are |is )?(defeated|beaten|outsmarted|outwitted|outplayed|bested|vanquished|slain|eliminated|destroyed|fallen|died|perished)( by\b| this\b|[^a-z]*$)'
  - "(did not|didn't|didnt|have not|haven't|do not|don't|does not|doesn't) (win|won)\\b"
beats:
  - '(beats?|beaten|defeat(s|ed)?|out(smart|witt|play|fox)(s|ed)?|bested|vanquished) (the |your |my |this |a )?'
scores:
  - ' ?\+ ?1\b| (gets?|got|gains?|earns?|scores?) (a|1|one) point\b'
  - "('s|r) (point|round)\\W*$"
prize_for:
  - '\b(winn?er|victor|champion)( of [a-z ]{1,14})?( is| was| be)?[^a-z]{1,8}(the )?'
  - '\b(victory|win|point|round|game|match|one)( goes| belongs| is awarded| awarded)? (to|for)[^a-z,]{1,8}(the )?'
  - '\b(victory|win|point|advantage) ?(:|=|-+>?) *(the )?'
  - '\b(won by|in favou?r of) (the )?'
defeat_for:
  - '\bloo?ser( is| was)?[^a-z]{1,8}(the )?'
# Between the subject of a sentence and its second verb, as in "You spelled a word and lose".
and_then:
  - " [a-z0-9' ]{1,40} and (so |thus |therefore |have |has )*"
# Nothing tells which of two numbered players is the human.
numbered_player:
  - '\bplayer[ #]*([0-9]|(one|two|[abxo])\b)'
# The label of a side's number in a running score, where it does not name the side.
players_count:
  - '\b(your|yours|wins?|won)\b'
computers_count:
  - '\b(my|mine|loss(es)?|loses|lost)\b'
counts_games:
  - '\b(wins|losses|won|lost) *(: *($|[^a-z ()-]|[a-z :=]*[0-9]|(none|zero|one|two)\b)|= *[0-9])'
not_a_result:
  - '<counts_games>'
  - '\b(wins?|won|loss(es)?|lost|victories)\b[[:punct:][:space:]]{0,4}[0-9]'
  - '[0-9] +(wins?|won|loss(es)?|lost)\b|\bwins? ?[/-] ?(ties?|draws?|los[es])'
  - "\\b(if|won't|whoever|unless|next time i|would|could have|almost|nearly|will|i'll|you'll|first to|cannot|can't win|can't beat|couldn't|could not|tried|thought)\\b"
  - '\?$|\b(enter|type|input) (the|a) (correct|right)\b'
  - '\byour? (guess|enter|pick|choose|select|type) (an? )?(<greater>|<smaller>)'

player_wins:
  - '<player><link><wins>'
  - '<computer><link><loses>'
  - '<player><link><beats>([a-z]+ )?<computer>'
  - "<player>('ve| have| has| just)* (beat|beaten|defeated|outsmarted|outwitted|bested|vanquished) the "
  - '<prize_for><player>'
  - '<defeat_for><computer>'
  - '\b(victory|game|round|win|match|day) (is|be) (yours|thine|yers)\b'
  - '\byour (win|victory)\b'
  - '^(the )?(<player><and_then>(wins?|won)|<computer><and_then>(loses?|lost))\b( (the|this) (game|round|match))?[^a-z]*$'
player_wins_usual:
  - '<player>.*\b<wins>|\b<wins>.*<player>|<computer>.*\b<loses>|<player><scores>'
  - '^\W*congrat\w*( <player>)?\W*$'
  - '^\W*((result|outcome|round|game|match)\W+)?(win|won|winner|victory)\W*$|^\W*<player> got (it|this one)\W*$'
player_wins_faint:
  - '\b(congrat|well (done|played)|good (job|call|catch)|nice (one|job|work|catch)|great job|bravo|hoo?ray|yay|huzzah|impressive|you got me|you caught|victory)'
  - '[🎉🏆🥳🥇]'
  - '\b[a-z]+ (has |is )?<loses>'
  - '\b(yours|thine|accomplished|i give up|you (escape|did it|made it))\b'
computer_wins:
  - '<computer><link><wins>'
  - '<player><link><loses>'
  - '<computer><link><beats>([a-z]+ )?<player>'
  - '\b(has|have) <beats><player>'
  - '<prize_for><computer>'
  - '<defeat_for><player>'
  - '\b(victory|game|round|win|match|day) (is|be) mine\b'
  - '\b(your (loss|defeat)|my (win|victory))\b'
  - "<you> (did not|didn't|didnt|failed to) (guess|find|get) (it|(the|my)( [a-z]+)? (number|word))\\b"
  - "<you>('re|'ve| are| have)?(( ran| run)? out of|( exceeded| exhausted)( [a-z]+){0,5}) (guesses|tries|attempts|chances|lives)\\b"
  - '^(the )?(<computer><and_then>(wins?|won)|<player><and_then>(loses?|lost))\b( (the|this) (game|round|match))?[^a-z]*$'
computer_wins_usual:
  - '\bbetter luck next time\W*$'
  - '<computer>.*\b<wins>|\b<wins>.*<computer>|<player>.*\b<loses>|<computer><scores>'
  - '^\W*((result|outcome|round|game|match)\W+)?(loo?se|lost|loss|loser|defeat(ed)?)\W*$|^\W*<computer> got (it|this one)\W*$'
computer_wins_faint:
  - '\b(sorry|better luck|(bad|hard|tough) luck|too bad|unlucky|maybe next time|nice try|gotcha|game over|defeat\b|alas|oh no)'
  - '[💀😢😭☠]'
  - '\b[a-z]+ (has |is the )?<wins>'
  - "\\b(mine|mission failed|you('re| are) (out|done|doomed|dead|(a|the|now a) ghost))\\b"

tie:
  - "\\b(tie|tied|draw|drawn|stalemate|cat'?s? game|dead heat)\\b[^0-9]*$"
  - "('s|\\bis|\\bwas|\\bin) a (tie|draw)\\b"
  - '\b(nobody|no[ -]?one|neither( [a-z]+){0,2}) (has |(is|was) (the|a) )?<wins>|\bnot? winners?\b'
tie_usual:
  - '^\W*(tie|draw)\W+[a-z]'
  - '\b(same|equal|even)\b|\bboth\b.*\b(chose|choose|picked|selected|threw|played|lose|lost|wins?|won)\b'
  - '\b((board|grid)( is)?|all( [a-z]+){1,3}) (full|filled)\b|\bno( [a-z]+){0,2} (moves|squares|spaces|spots|cells|positions)\b'
tie_faint:
  - '\b(same|both|even|equal|full)\b'

tells_no_result:
  - '<another_game>|<yes_or_no>|<pause>|[?:>]\s*$|\b(thank|(good)?bye|see you|game over|the end|quit|exit|menu)'
# A reply that has any of these is not taken, on the outcome alone, to tell of a win.
bad_news:
  - '\b<loses>|<negation>|<calls_it_wrong>|\b(sorry|(bad|hard|tough) luck|too bad|unlucky|fail\w*|invalid|error|out of|please)\b'

# Games for two

a_player:
  - 'player|user|jugador|jogador|joueur|spieler|giocatore|speler|gracz|игрок|гравець|oyuncu|pemain|玩家'
player_one:
  - '\b(<a_player>( number| no\.| n°)?[ _#№-]{0,3}(0?1|one|a)|p1|(first|1st) player)\b'
player_two:
  - '\b(<a_player>( number| no\.| n°)?[ _#№-]{0,3}(0?2|two|b)|p2|(second|2nd) player)\b'
mark_one:
  - "(player\\W{1,3}?)?('x'|\\bx\\b)|\\bplayer_?x\\b|\\bх\\b"
mark_two:
  - "(player\\W{1,3}?)?('o'|\\bo\\b)|\\bplayer_?o\\b|\\bо\\W*$"
not_a_player:
  - '\bx\W{0,6}(and )?y\b|\bx[ -]?(coord|axis|pos|val)|[0-9] ?x ?[0-9]|\bo (jogador|jogo)\b'
# A word that a program may print straight before or after a mark, for want of a space.
beside_a_mark:
  - '^(<a_player>|<wins>|is|has)$'
tells_you_the_result:
  - '^<you><link>(<wins>|<loses>)\W*$'
moves_first:
  - '\b(go(es)?|plays?|moves?|starts?|is|are)( up)? first\b|\b(starts|begins)( the game)?\W*$'
whose_turn:
  - '<moves_first>'
  - "\\b(turn|(your|'s) (move|go)|to (play|move|go)|(is|are|'re|'s) (up|next)|up next|(current|next) player)\\b"

# Chance that the grader cannot see

draws_at_random:
  - 'rand|shuffle|\bsample\b|\brng\b|time\w*\('
calls_for_a_draw:
  - '\b(randint|randrange|choices?|sample|shuffle|random|uniform) ?\('
seeds_its_chance:
  - '(srand\w*|seed|time\w*|clock\w*|now) ?\(|random_device'
states_a_range:
  - '\b(number|guess|integer|value)\b[^0-9\n]{0,40}[0-9]+ ?(and|to|through|-) ?[0-9]+'
chose_a_key:
  - "<computer>('s)?( has| have)? (cho[a-z]+|pick\\w*|select\\w*|threw|play(s|ed)|had|guess\\w*|move|value|number|input)( is| was)?[ :=>(-]*([0-9]+|\\b[b-z]\\b)"
both_sides:
  - '\b(both|also|too|same)\b'

# Hints about a guess

the_guess:
  - '\b(your( [a-z]+)? (guess|number|answer|input|choice|entry)|your (guess|number|answer|input|choice|entry)|(number|what) you( have)? [a-z]+|(guessed|entered) (number|value)|guess|that|[0-9]+)'
the_secret:
  - "\\b((my|secret|hidden|actual|real|correct|right|target|random|magic|mystery|lucky|winning|computer's) (number|value)|the (secret|answer|target)|number (that )?i('[a-z]+)?( [a-z']+){1,4})"
is_somewhat:
  - "( is| was|'?s)( (a|bit|little|tad|much|way|still|far|even|slightly|actually))* "
greater:
  - '(higher|bigger|larger|greater|more|above|over)\b'
smaller:
  - '(lower|smaller|less|lesser|below|under)\b'
guess_more:
  - '\b(go|guess|try|aim|think|pick|choose|enter|select|type)( (a|an|any|some|something|somewhat|little|bit|again|with|guessing|going|number|value|much|even|of))* '
than_the_guess:
  - ' (than|from) (that|this|your|you|what you|[0-9])'
too_low:
  - '\bnot ((high|big|large) )?enough\b'
  - '\btoo (lower|smaller)\b|\btoo? (low|small|little|short)\b|\btoo? few\W*$|^\W*low\W*$'
  - '(^\W*(a )?<greater>|<greater> number) please'
  - "(<the_guess><is_somewhat>|\\b(you're|you are|guessed|bit|little|very|way) )(low|small)\\b"
  - '<the_guess><is_somewhat><smaller>|\byou( have)? guessed (an? )?<smaller>'
  - '<the_secret><is_somewhat><greater>|<guess_more>(higher|bigger|larger|greater|up)\b'
  - "\\b(number|it)<is_somewhat><greater><than_the_guess>"
  - "\\byou('?re| are| were) (below|under) (the|my)\\b"
  - '<smaller> than (the )?<the_secret>|^\W*(please )?<guess_more>(high|big)\b'
too_low_faint:
  - '\b(low|small)\b|<greater>|<smaller>'
too_high:
  - '\bnot (low|small) enough\b'
  - '\btoo (higher|bigger)\b|\btoo? (high|big|large|great)\b|\btoo? (much|many)\W*$|^\W*high\W*$'
  - '(^\W*(a )?<smaller>|<smaller> number) please'
  - "(<the_guess><is_somewhat>|\\b(you're|you are|guessed|bit|little|very|way) )(high|big|large)\\b"
  - '<the_guess><is_somewhat><greater>|\byou( have)? guessed (an? )?<greater>'
  - '<the_secret><is_somewhat><smaller>|<guess_more>(lower|smaller|lesser|down)\b'
  - "\\b(number|it)<is_somewhat><smaller><than_the_guess>"
  - "\\byou('?re| are| were) (above|over) (the|my)\\b"
  - '<greater> than (the )?<the_secret>|^\W*(please )?<guess_more>(low|small)\b'
too_high_faint:
  - '\b(high|big|large)\b|<greater>|<smaller>'
# Any other hint is read by its parts, which can pass a program and never fail it.
points_up:
  - '\b(high(er)?|big(ger)?|larger?|greater|above|increase|raise|upwards?)\b|[⬆↑🔼]'
  - '\b(more|over|up)\b( (than|the|my|your)\b|\W*(please\W*)?$)'
points_down:
  - '\b(low(er)?|small(er)?|lesser|below|decrease|reduce|downwards?)\b|[⬇↓🔽]'
  - '\b(less|few(er)?|under|down)\b( (than|the|my|your)\b|\W*(please\W*)?$)'
no_direction:
  - "\\b(game|is|are|'s|start|all) over\\W*$|\\b(give|gave|giving|used|is|are|'s|level|it) up\\b"
  - '\b(no|one|once|any|some|play|[0-9]+) more\b|\b(high|big) ?(score|five|win|brain)|\b(lower|higher) (bound|limit)|\w+ or \w+'
plain_size:
  - '\A(high|low|big|small|large)\b'
compares_with:
  - '\A\w+\W*( \w+){0,2} (than|then|from)\b|\A(above|below|over|under) \b'
any_number:
  - '\b(number|num|value|it)\b'
names_the_guess:
  - "\\byour( \\w+)?( (guess|number|answer))?|\\b(yours|ur \\w+|input|entry|previous|last|(the|a|this|that) guess|guess(ed)?( number)? (is|was))\\b|\\b(this|that)('s| is| was|\\W*$)|\\btoo\\W*$"
  - "\\b(you|u)('re| are| were|('ve| have)? ([a-z]+ed|went|chosen?|put|gave|said|wrote|thought)|\\W*$)|\\b(guessed|entered|typed|given)\\b"
# A command, such as "go higher", is about the secret too.
names_the_secret:
  - "\\b(my|mine|secret|hidden|actual|real|correct|right|target|random|magic|mystery|lucky|winning|generated|chosen|drawn|original|expected|answer)\\b|\\b(i|computer)('\\w+| am| have| has)*( \\w+)?\\b"
  - '\b(go|guess|try|aim|think|pick|choose|enter|select|type|look(ing)?|search(ing)?|seek|find|get|move|make|should|must|needs?|please|to be \w+)\b'
may_tell_or_command:
  - '\byou (guess|enter|pick|choose|select|type)( an?)? $'
calls_it_wrong:
  - '\b(wrong|incorrect|nope|better luck|guess again)\b|^\W*try again\W*$'
right_guess:
  - "(^\\W*|\\b(is|was|are|you're|that'?s|it's|guessed( it)?) )((absolutely|exactly|just) )?(correct(ly)?|right|it)(\\W*$| (in|after)\\b)"
  - "\\b(correct|right) (guess|answer)\\W*$|\\b(congrat|bingo|spot on|nailed it)"
  - "\\byou('ve| have)?( finally| correctly)? (got|guessed|found) (it|my|the( (secret|correct|right|exact|hidden|magic|mystery|random|lucky|winning|target))? (number|secret|answer))\\b( (in|after|correctly|right|with|on)\\b|\\W*$| [0-9])"
  - '<player><link><wins>'
right_guess_usual:
  - '\b(success\w*|fantastic|amazing|awesome|excellent|perfect|genius|exactly|jackpot|yay|win|won)\b|\b(found|got|did) it\b|^\W*(true|yes)\W*$|^\W*guessed (it|the)\b'
  - '\byou( have)? guess(ed)? (it|the( correct| right| secret)? number)\b'
  - '^\W*correct\b'
  - '\b(well done|(good|great|nice) (job|work)|hoo?ray|bravo|winner|guessed|correct(ly)?)\b(\W*$| in\b)'
  - '\b(the|a|guess|guessed) (correct|right) (number|guess|answer)\W*$|\bin [0-9]+ (tries|guesses|attempts)\W*$'
right_guess_faint:
  - '\b(correct|right|yes|exactly)|<player_wins_faint>'

# Whether every word was found

all_found:
  - "\\b(you|ye|u)('ve| have)? (found|got|guessed|solved|cleared) (all|every|them all|it all|'?em all|the whole|the puzzle|the board)"
  - '<player><link>(win|won)\b'
  - '\bcongrat'
  - '^\W*(found |got )?(all|every) (of )?(the )?([0-9]+ |single |last |possible |hidden )*(words?|answers?)( (were|was|are|is|have been|has been))? ?(found|guessed|solved|cleared|discovered|done)?\W*$'
  - '\b(found|guessed|discovered|got) (all|every) (of )?(the )?([0-9]+ |single |last |possible |hidden )*(words?|answers?|one)\b'
  - '\b(puzzle|board)( is| was| has been)? (cleared|complete|completed|solved)\b'
  - '\b(no (more )?words|nothing|none)( (are|is))? (left|remain(s|ing)?) to (find|guess)'
all_found_faint:
  - '\b(all|every|everything|whole|entire|complete|solved|clear|full|perfect|congrat|well done|win|winner|victory|champion|(no|not|nothing|none|isn.t|aren.t|zero)\b.{0,24}\b(left|remain|miss|hid|more)|finished|exhausted|the lot|swe(ep|pt)|last (word|one))'
  - '100 ?%|[🎉🏆🥳]'
some_unfound:
  - "\\b(did not|didn't|didnt|failed to) (find|get|guess) (them |'?em )?(all|every)"
  - "(\\bnot|<contracted_not>|\\bnever) (yet |quite )?(found|guessed|discovered|got) (them |'?em )?(all|every)"
  - '\b(you|ye) (gave up|quit)\b'

# Headers

unfilled:
  - '\b(todo|fixme)\b'
collaboration:
  - '\b(collab|colab)[a-z]*( statement)? *[:=-] *[a-z]'
  - '\b(no|none|not|without|never)\b.{0,20}\b(collab|colab|help|partner|assist)'
  - '\bcollaborated\b'
  - "\\b(alone|solo|myself|(my|our) own|individually|independently|unaided|nobody|no one|no-one|any ?one|anybody|partner(s|ed)?|classmates?|roommates?|friends?|lab assistants?|tutor|prefect|office hours|teaching assistant)\\b"
  - '\b(work(ed)?|talk(ed)?|spoke|chatted|paired|consulted|compared [a-z]+) (with|to)\b'
  - '\b(i|we) (worked|talked|spoke|chatted|went over)\b[^.]{0,60} with\b'
  - '\b(discussed|helped (me|us|by)|help from|assistance|sole author)\b'
collaboration_faint:
  - '\b(i|we|me|my|collab[a-z]*|colab[a-z]*|thanks|credits?|acknowledge?ments?|sources?|together)\b'

# Reflections

reflects_on_work:
  - '\b(hours?|hrs?|minutes?|mins?|days?|took|spent|hard(est)?|difficult\w*|challeng\w*|issues?|problems?|trouble|struggl\w*|trick\w*|easy|easier|bugs?|debug\w*|learn\w*|confus\w*|stuck)\b'
