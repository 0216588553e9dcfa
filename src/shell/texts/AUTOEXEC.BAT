@ECHO OFF
REM Ce fichier s'exécute à chaque démarrage. EDIT AUTOEXEC.BAT le modifie.
REM Une fois modifié, Échap au démarrage permet de l'ignorer,
REM et DEL AUTOEXEC.BAT remet celui d'origine.
MENU
