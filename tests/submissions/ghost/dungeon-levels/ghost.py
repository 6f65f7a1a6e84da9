'''
Ghost Quest: duel the Lich (the computer). The cunning Lich counts word lengths.
Student A
'''
import random
import sys

def load_lexicon():
    with open('/usr/share/dict/words') as f:
        return [w for w in f.read().split() if len(w) >= 4 and w[0].islower() and "'" not in w]

def banner(text):
    edge = '#' * (len(text) + 6)
    print(edge, '#  ' + text + '  #', edge, sep='\n')

def finish(reason, hero_won):
    print(reason)
    banner('VICTORY! You defeated the Lich' if hero_won else 'DEFEAT! The Lich has beaten you')
    sys.exit()

def lich_letter(fragment, pool, cunning):
    # the Lich moves on odd letters, so even-length words end on the hero
    traps = [w for w in pool if len(w) % 2 == 0]
    return random.choice(traps if cunning and traps else pool)[len(fragment)]

def hero_action():
    while True:
        action = input('{1} ⚔️  Add a letter\n{2} 🛡️  Challenge\nCommand? ').strip()
        if action in ('1', '2'):
            return action
        print('You flail about. (Commands are 1 and 2.)')

def hero_letter():
    while True:
        letter = input('Carve which letter? ').strip().lower()
        if letter.isalpha() and len(letter) == 1:
            return letter
        print('The chisel slips. (One letter only.)')

def main():
    lexicon = load_lexicon()
    banner('GHOST QUEST')
    print('Take turns carving letters. Whoever completes a word of 4+ letters falls.')
    cunning = input('Difficulty, easy or hard? (Enter for easy) ').lower().startswith('h')
    fragment = ''
    while True:
        pool = [w for w in lexicon if w.startswith(fragment)]
        turn = len(fragment) + 1
        if turn % 2:
            if not pool:
                finish('The Lich challenges! No word begins with ' + fragment.upper() + '.', False)
            fragment += lich_letter(fragment, pool, cunning)
            print('💀 The Lich carves:', fragment[-1].upper())
        elif hero_action() == '2':
            finish('The Lich cackles and reveals ' + random.choice(pool).upper() + '.', False)
        else:
            fragment += hero_letter()
        print('Turn {} | Fragment: << {} >>'.format(turn, fragment.upper()))
        if fragment in lexicon:
            finish('The word ' + fragment.upper() + ' is complete!', turn % 2 == 1)

if __name__ == '__main__':
    main()
