"""Ghost, with the optional series of games. Student A"""
import random

def get_dictionary():
    good = []
    with open("/usr/share/dict/words") as infile:
        for line in infile:
            w = line.rstrip()
            if len(w) < 4 or "'" in w or w != w.lower():
                continue
            good.append(w)
    return good

def ask(prompt, allowed, complaint):
    reply = input(prompt).strip().lower()
    while reply not in allowed:
        print(complaint)
        reply = input(prompt).strip().lower()
    return reply

def one_game(words):
    """Returns the winner."""
    letters = ""
    while True:
        pool = [w for w in words if w[:len(letters)] == letters]
        if len(pool) == 0:
            print("Computer: I challenge that.")
            claim = input("What word did you have in mind? ").strip().lower()
            if claim in pool:
                return "player"
            print("That is not a valid word starting with", letters)
            return "computer"
        letters = random.choice(pool)[:len(letters) + 1]
        print("Computer adds '%s'. Letters so far: %s" % (letters[-1], letters))
        if letters in words:
            print("The computer completed the word '%s'." % letters)
            return "player"
        move = ask("1) add a letter  2) challenge\nYour move: ", ["1", "2"], "That's not on the menu.")
        if move == "2":
            proof = [w for w in pool if w.startswith(letters)][0]
            print("Challenge failed, the computer had '%s'." % proof)
            return "computer"
        letters += ask("Your letter: ", list("abcdefghijklmnopqrstuvwxyz"), "Letters only, one at a time.")
        print("Letters so far:", letters)
        if letters in words:
            print("You completed the word '%s'." % letters)
            return "computer"

def main():
    words = get_dictionary()
    wins = {"player": 0, "computer": 0}
    print("Let's play Ghost!")
    again = "y"
    while again.startswith("y"):
        winner = one_game(words)
        wins[winner] += 1
        print("The %s wins this round." % winner)
        print("Tally: player %d, computer %d" % (wins["player"], wins["computer"]))
        again = input("Play again? (y/n) ").lower()
    print("Thanks for playing.")

if __name__ == '__main__':
    main()
