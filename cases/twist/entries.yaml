# Each bad entry must get a message. The checks on the next word then show that it changed nothing.
format: 1
part: game

cases:
  - id: short-word
    name: A word of one or two letters is refused
    requirement: reject-short
    points: 3
    needs: [legal-word]
    cause: Does not refuse a word that is too short
    hint: Print a message for a guess under three letters, and go on without scoring it.
    play:
      - {move: refusal, after: [puzzle, word, shuffle], pick: {entry: "{{ game.short }}"}, steps: [do: refuse]}

  - id: repeat-word
    name: A word scores only once
    requirement: reject-repeat
    points: 4
    needs: [legal-word]
    cause: Does not refuse a repeated word
    hint: Remember every word that was found. If a guess is among them, print a message and do not score it.
    mistakes:
      - when:
          - send: ["{{ turns[0].word }}", "{{ turns[1].word }}"]
          - number: {called: the score, is: "{{ turns[1].score }}"}
          - do: scores-first-word
        cause: Counts a repeated word again
        hint: Remember every word that was found, and look there before you score a guess.
    play:
      - {move: refusal, after: [puzzle, word, shuffle], pick: {entry: "{{ found }}"}, steps: [do: refuse]}

  - id: nonword
    name: Letters that spell no word are refused
    requirement: reject-nonword
    points: 3
    needs: [legal-word]
    cause: Does not refuse letters that spell no word
    hint: A guess counts only if it is in your list of possible words. Print a message if it is not.
    mistakes:
      - when: [send: "{{ nonwords[0] }}", opens: {fixture: words, at_most: 0}]
        cause: Never opens the word file
        hint: Your program never opens the word file, so it cannot tell a word from other letters. Read that file into a list first.
    play:
      - {move: refusal, after: [puzzle, word, shuffle], pick: {entry: "{{ game.nonwords }}"}, steps: [do: refuse]}

  - id: foreign-letter
    name: A word with a letter that the puzzle lacks is refused
    requirement: reject-letters
    points: 4
    needs: [legal-word]
    cause: Does not refuse a word with a letter that the puzzle lacks
    hint: Check every letter of the word against the puzzle, the first and the last too, and print a message if one is not there.
    mistakes:
      - when: [send: "{{ unrelated[0] }}", number: {called: the score, changes_by: "{{ unrelated[0] | length }}"}]
        cause: Takes words of the file that the puzzle cannot spell
        hint: A word that has little to do with the puzzle was scored. A guess must be in the word file, and also be made of the puzzle's letters.
    play:
      - {move: refusal, after: [puzzle, word, shuffle], pick: {entry: "{{ game.unrelated }}"}, steps: [do: refuse]}
      - {move: refusal, after: [puzzle, word, shuffle], pick: {entry: "{{ game.foreign }}"}, steps: [do: refuse]}
      - {deal: puzzle, pick: {deal: "{{ deals.foreign }}"}, steps: [do: begin]}

  - id: overused-letter
    name: A word that uses a letter too often is refused
    requirement: reject-overuse
    points: 4
    needs: [legal-word]
    cause: Does not refuse a word that uses a letter too often
    hint: For each letter, compare how often the word has it with how often the puzzle does, and print a message if it is more.
    play:
      - {move: refusal, after: [puzzle, word, shuffle], pick: {entry: "{{ game.overused }}"}, steps: [do: refuse]}
      - {deal: puzzle, pick: {deal: "{{ deals.overused }}"}, steps: [do: begin]}

  - id: near-commands
    name: An entry that only looks like q or t is no command
    requirement: reject-short
    points: 1
    needs: [short-word]
    cause: Takes an entry that is like q or t for a word or a command
    hint: Compare the whole entry with "q" and with "t". An empty line and "qt" are both `in` the text "qt".
    play:
      - {move: refusal, after: [puzzle, word, shuffle], pick: {entry: [qt, qa, tu]}, steps: [do: refuse]}
      # Some games shuffle on an empty line, so it need not get a message.
      - {move: refusal, after: [puzzle, word, shuffle], steps: [send: "", asks, let: {only_words: false}]}

  - id: nonwords-in-a-row
    name: Bad entries in a row are each refused
    requirement: reject-nonword
    points: 1
    needs: [nonword]
    cause: Refuses one bad entry, but not several in a row
    hint: Check the new entry too when you ask again. That takes `while`, not `if`.
    play:
      - {move: refusal, after: [refusal], pick: {entry: "{{ refused }}"}, steps: [do: refuse]}

  - id: messages-say-why
    name: The message depends on what was wrong
    requirement: reject-nonword
    points: 1
    needs: [legal-word]
    cause: Gives no message for a bad entry
    steps:
      - send: ["{{ turns[0].word }}", "{{ turns[1].word }}"]
      - given:
          cases: [short-word, repeat-word, nonword]
          then:
            - let: {refused: [], messages: []}
            - if:
                holds:
                  - for_each:
                      item: entry
                      in: ["{{ short[0] }}", "{{ turns[0].word }}", "{{ nonwords[0] }}"]
                      steps: [do: refuse, that: {holds: "{{ message == messages[0] }}", otherwise: The messages differ.}]
                then: [review: {question: "Short, repeated and unknown words all get this message. Is it informative?", quote: "{{ message }}"}]
          else: [any: {of: [[send: "{{ short[0] }}", rejected], [send: "{{ turns[0].word }}", rejected]]}]

  - id: capitals
    name: A word in capitals counts as the same word
    requirement: any-case
    points: 3
    needs: [legal-word]
    cause: Treats a word in capitals as another word
    hint: 'Lower-case each entry as soon as you read it, and keep the result: guess = input(...).lower().'
    play:
      - move: word
        after: [puzzle, word, shuffle]
        pick: {word: "{{ ordinary }}", how: [upper, capitalize]}
        let: {found: "{{ found + [word] }}"}
        steps: [send: "{{ word | upper if how == 'upper' else word | capitalize }}", do: word-is-taken]
      - move: refusal
        after: [puzzle, word, shuffle]
        pick: {entry: "{{ found | map('upper') | list }}"}
        steps: [given: {cases: [repeat-word], then: [do: refuse]}]

  - id: capitals-after-error
    name: Capitals are accepted after an error message too
    requirement: any-case
    points: 1
    needs: [capitals]
    cause: Refuses capitals when it asks again
    hint: Lower-case the entry at every input(), the one that asks again too.
    play:
      - move: word
        after: [refusal]
        pick: {word: "{{ ordinary }}"}
        let: {found: "{{ found + [word] }}"}
        steps: [send: "{{ word | upper }}", do: word-is-taken]

  - id: reshuffle-keeps-game
    name: t changes nothing else
    requirement: reshuffle
    points: 2
    needs: [legal-word]
    cause: Changes the game on t
    hint: On t, change the order of the letters and print no error. Leave the score, the count and the board alone.
    play:
      - move: shuffle
        steps:
          - send: t
          - asks
          - let: {only_words: false}
          - not:
              holds: [rejected, that: {holds: "{{ messages | select | select('in', message) | list }}", otherwise: It is no error.}]
              otherwise: After `t`, your program printed its message for a bad entry, but t is a valid command.

  - id: reshuffle
    name: t shows the same letters in a new order
    points: 3
    needs: [letters-shown, takes-entries]
    cause: Does not show the same letters in a new order on t
    hint: Shuffle the same letters again, keep the result, and print it.
    mistakes:
      - when: [do: changes-the-puzzle]
        cause: Picks a new puzzle for each turn
        hint: Your program shows other letters after each entry. Pick the puzzle once, before the loop, and keep it for the whole game.
    steps:
      - do: start-with-several
      - spelled: {text: "{{ several.puzzles }}", any_order: true, as: letters}
      - do: new-orders
      - given: {cases: [legal-word], then: [send: "{{ several.turns[letters | list | sort | join][0].word }}"]}
      - do: new-orders
    play:
      - {after: [shuffle], steps: [spelled: {text: "{{ game.word }}", any_order: true}]}

  - id: count-only-words
    name: Only legal words add to the count
    requirement: found-count
    points: 1
    needs: [found-count]
    cause: Counts an entry that is no new word
    hint: Add to the count only where a new legal word is accepted.
    play:
      - {after: [word], when: "{{ not over and not only_words }}", steps: [do: shows-count]}
