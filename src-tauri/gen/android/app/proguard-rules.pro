# Tauri generates the rules that it needs beside this file. The app adds none.
