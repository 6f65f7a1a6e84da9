import random

#reads a file and returns a list of the words in it
def getWords(fileName):
    return ["CHERUB", "PLANET"]

#returns the words from allWords you can make out of letters
def getPossible(allWords, letters):
    return ["CUB"]

#returns a list of dashes for each word
def makeBoard(possible):
    return ["---"]

#asks until the user types something allowed and returns it
def getGuess(possible, board):
    return "T"

#prints the score and either congrats or the words
def ending(possible, board, score):
    return

def main():
    print("This is text twist. Use the letters to make words.")
    allWords = getWords('/usr/local/doc/twist_words.txt')
    letters = list(random.choice(getWords('/usr/local/doc/twist_puzzles.txt')))
    random.shuffle(letters)
    possible = getPossible(allWords, letters)
    board = makeBoard(possible)
    score = 0
    guess = ""
    while guess != "Q" and board != possible:
        print(board, score, letters)
        guess = getGuess(possible, board)
        if guess == "T":
            random.shuffle(letters)
        elif guess != "Q":
            board[possible.index(guess)] = guess
            score = score + len(guess)
    ending(possible, board, score)

main()
