from wildsurvey.cli import main

main()
