// The functions, and the variables, types and constants, that each of the three statements names.

const words = (text: string) => text.trim().split(/\s+/);

export const ORIGINAL_NAMES: Record<string, { functions: string[]; others: string[] }> = {
  JEU: { functions: words('Jeu Verif Masquer Deviner'), others: words('mot masque') },
  PHRASES: {
    functions: words('supprimer_espaces nbr_mots remplir_fichier_phrases remplir_fichier_ph_cor'),
    others: words('ch nbr i n f phrase f_phrases f_phr_cor phrase_corrigee'),
  },
  TETRIS: {
    functions: words(`
      main AttendEvenement AfficheInitialise AfficheRestaure AfficheInfos AfficheMorceauPiece
      AfficheTetris AfficheTout AfficheMeilleursScores Score Niveau Delai Couleur ProchainePiece
      Apercu NouvellePartie PieceAuHasard ChoisirPiece NouvellePiece LigneComplete DecaleTableau
      PieceEnBas PiecePeutBouger PieceBouge AffichePiece GereMouvementPiece Descend Tombe Gauche
      Droite Tourne EcritFichierDeScore LitFichierDeScore BonScore MeilleursScores AjouteScore`),
    others: words(`
      TetrisValeur CARRE_BLEU LIGNE_ROUGE TRIANGLE_VERT ZIG1_CYAN ZIG2_GRIS L1_ROSE L2_JAUNE
      TETRIS_RIEN cs_Lignes cs_Colonnes cs_aPieces s_aTetris s_PieceCourante s_Rotation s_ligTetris
      s_colTetris s_ProchainePiece s_fAfficheProchainePiece s_Score s_Niveau s_Delai s_fPremiereFois
      TetrisEvent EVT_TIMEOUT EVT_TOUCHE_JEU EVT_TOUCHE_GAUCHE EVT_TOUCHE_DROITE EVT_TOUCHE_TOURNE
      EVT_TOUCHE_DESCEND EVT_TOUCHE_PAUSE EVT_TOUCHE_APERCU EVT_TOUCHE_SCORE EVT_TOUCHE_QUITTE
      SCORE score nom s_aScores aScores iLigne ligIncrement colIncrement rotIncrement couleur
      rotationVoulue morceau ligneRelative colonneRelative ligne colonne Ligne Colonne`),
  },
};
