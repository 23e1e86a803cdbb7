autocmd BufNewFile,BufRead *.cgt setfiletype upstar
autocmd BufNewFile,BufRead * if getline(1) =~# '^#!.*\<upstar\>' | setfiletype upstar | endif
