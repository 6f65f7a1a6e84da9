while True:
    print("You said", input("Say something: "))
