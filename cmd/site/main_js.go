package main

import "divvy/app"

func main() { app.Run() }
