format: 1
part: game

cases:
  - id: bad-choice
    name: A bad menu choice is asked for again, any number of times
    requirement: menu-validation
    points: 6
    needs: [takes-a-letter]
    cause: Does not keep asking after a bad menu choice
    hint: Ask in a `while` loop until the entry is exactly "1" or "2".
    mistakes:
      - when: [do: plays-without-a-menu]
        cause: Has no menu
        hint: Your program asks straight for a letter. Each turn starts with the handout's menu, where 1 adds a letter and 2 challenges.
      - when: [send: [7, 7, 7], do: first-round]
        cause: Takes some other entry for 1 or 2
        hint: Your menu asks again after 7, but not after every bad entry. Compare the whole entry with "1" and with "2".
      - when: [send: 7, do: first-round]
        cause: Asks again only once after a bad choice
        hint: Your menu copes with one bad choice, but not with several in a row. That takes `while`, not `if`.
    play:
      # Had the entry been taken for 1, the letter after it would lose the game. The very first letter may have no menu.
      - move: bad-choice
        after: [line, letter, bad-choice]
        pick: {entry: [7, 3, 0, "", 12, 21, -1, 1.5], then_a_letter: "{{ [true, false] if table else [false] }}"}
        steps:
          # A program may offer a choice of its own, such as "3. Quit".
          - if:
              holds: [matches: {regex: '(^|[\s\[(])[03]([\]).:]| ?[=-]| to| for) ?[A-Za-z]', means: a third choice}]
              then: [let: {has_more_choices: true}]
          - send: "{{ 7 if has_more_choices and entry in [0, 3] else entry }}"
          - asks
          - if: {holds: "{{ then_a_letter }}", then: [send: "{{ dead_letter }}", asks]}

  - id: bad-letter
    name: A bad letter is asked for again, any number of times
    requirement: letter-validation
    points: 6
    needs: [takes-a-letter]
    cause: Does not keep asking after a bad letter
    hint: Ask in a `while` loop until the entry is one character long and is a letter, and use the new entry.
    mistakes:
      - when: [send: [1, 5, 1, 5, 1, 5], do: first-round]
        cause: Takes some entries that are not one letter
        hint: Your program refuses digits, but not every bad entry. Test both len(entry) == 1 and entry.isalpha().
    play:
      # 1 comes before each entry, since a program may go back to its menu after a bad letter.
      - move: bad-letter
        when: "{{ goes_on or word_is_near }}"
        pick: {entry: ["5", "", "ab", "!", " ", "{{ dead_letter }}7", "_", "{{ next.letter * 2 }}", "'", "["]}
        steps:
          - send: [1, "{{ entry }}"]
          # A program that took the entry may be asking for a word by now.
          - if_asked: "{{ line.other_word }}"
          - asks
          # Where it looks as if the game has gone on, the next round settles that.
          - says: {among: [computer_wins, player_wins], as: said}
          - any:
              of:
                - - not:
                      holds:
                        - that: {holds: "{{ goes_on }}", otherwise: No round is left.}
                        - any:
                            of:
                              - [that: {holds: "{{ said == 'computer_wins' }}", otherwise: Nobody has won.}]
                              - [spelled: {text: "{{ next.fragment }}", called: the fragment}]
                      otherwise: After `{{ entry }}`, your program went on with the game, though that is not one letter.
                - [let: {at: "{{ at + 1 }}"}, do: play-round]

  - id: capital-letter
    name: A capital letter is refused, or played as the small one
    requirement: letter-validation
    points: 2
    needs: [computer-letter]
    cause: Plays a capital letter as it is
    hint: The words are in small letters, so lower-case the entry before you add it.
    play:
      - move: letter
        when: "{{ goes_on and plan.line != 'alphabet' }}"
        let: {at: "{{ at + 1 }}"}
        steps:
          - given:
              cases: [fragment]
              then:
                - send: [1, "{{ next.letter | upper }}"]
                - if: {holds: [spelled: {text: "{{ next.after }}", called: the fragment}], then: [do: computer-answers], else: [do: play-round]}
              else: [do: play-round]

  - id: whole-alphabet
    name: Every letter from a to z is taken
    requirement: letter-validation
    points: 2
    needs: [computer-letter]
    cause: Does not take every letter of the alphabet
    hint: Test the entry with isalpha(). If you wrote out the alphabet or compare with <, look for a letter that is left out.
    play:
      - {deal: line, pick: {plan: [{line: alphabet}]}, turns: 60, steps: [do: begin]}
