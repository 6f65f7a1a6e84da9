import random

def getWords(fileName):
    #reads the file
    myList = []
    myFile = open(fileName, 'r')
    for line in myFile:
        myList.append(line.strip().upper())
    myFile.close()
    return myList

def getPossible(allWords, letters):
    #finds the words that work
    possible = []
    for word in allWords:
        bad = 0
        for letter in word:
            if word.count(letter) > letters.count(letter):
                bad = bad + 1
        if bad == 0:
            possible.append(word)
    return possible

def getGuess(possible, board):
    #keeps asking until its good
    print("Type a word, or Q to quit or T to twist")
    guess = input().upper()
    while guess != "Q" and guess != "T":
        if len(guess) < 3:
            guess = input("Make it 3 letters or longer: ").upper()
        elif guess not in possible:
            guess = input("It has to be a real word made from your letters, pick another: ").upper()
        elif guess in board:
            guess = input("You have that one, pick another: ").upper()
        else:
            return guess
    return guess

def main():
    print("This is text twist. Use the letters to make words that are 3 or more long. Longer words get more points.")
    allWords = getWords('/usr/local/doc/twist_words.txt')
    print(len(allWords), "words loaded")
    letters = list(random.choice(getWords('/usr/local/doc/twist_puzzles.txt')))
    random.shuffle(letters)
    possible = getPossible(allWords, letters)
    board = []
    for word in possible:
        board.append('-' * len(word))
    score = 0
    count = 0
    guess = ""
    while guess != "Q" and board != possible:
        print(board)
        print("score =", score)
        print("words =", count)
        print("letters =", letters)
        guess = getGuess(possible, board)
        if guess == "T":
            random.shuffle(letters)
        elif guess != "Q":
            board[possible.index(guess)] = guess
            score = score + len(guess)
            count = count + 1
    if board == possible:
        print("Congrats you got all of them and your score was", score)
    else:
        print("You did not get all of them and your score was", score)
        print("The words were", possible)

main()
