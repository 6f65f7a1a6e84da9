print(input("Word: "))
