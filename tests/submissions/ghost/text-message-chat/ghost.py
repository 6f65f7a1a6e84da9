# ghost but ur texting the computer
# author: Student A
import random, time

def text(msg):
    time.sleep(0.1)
    print("💬 boo:", msg)

def word_list():
    with open("/usr/share/dict/words") as f:
        return [w for w in f.read().split("\n") if len(w) >= 4 and w.islower() and "'" not in w]

def reply(ok, nag):
    while True:
        r = input("📱 you: ").strip().lower()
        if ok(r):
            return r
        text(nag)

def one_game(words, my_turn):
    frag = ""
    while True:
        ideas = [w for w in words if w.startswith(frag)]
        if my_turn:
            if not ideas:
                text("cap 🧢 i challenge. whats ur word")
                said = reply(str.isalpha, "a word lol")
                text("oh wow ok u win" if said in ideas else "nope that doesnt work. i win 😎")
                return
            frag += random.choice(ideas)[len(frag)]
            text("im adding " + frag[-1])
        else:
            text("send 1 to add a letter or 2 to challenge")
            if reply(lambda r: r in ["1", "2"], "bestie. 1 or 2") == "2":
                text("lol " + random.choice(ideas) + ". look it up. i win 😎")
                return
            text("k what letter")
            frag += reply(lambda r: len(r) == 1 and r.isalpha(), "like ONE letter 💀")
        text('so now we have "' + frag + '"')
        if frag in words:
            text("ugh i made a word 😭 u win" if my_turn else "thats a word lmao. u lose")
            return
        my_turn = not my_turn

def main():
    words = word_list()
    text("heyyy wanna play ghost? whoever finishes a 4+ letter word takes the L")
    while True:
        text("do u want to go first? y/n")
        one_game(words, reply(lambda r: r[:1] in ["y", "n"], "y or n")[0] == "n")
        text("play again? y/n")
        if not input("📱 you: ").lower().startswith("y"):
            text("ttyl 👋")
            break

if __name__ == '__main__':
    main()
