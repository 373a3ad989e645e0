package python

import "tempano/sandbox"

// kind is all that this package knows about one kind of op.
type kind struct {
	// code writes what can be prepared safely, and then what may raise.
	code func(*writer, *step) (setup, action block)
	// raises gives PyIceberg's exception for the refusals that it shares.
	raises map[sandbox.Code]string
	// judge finds the differences that only this kind has.
	judge func(*step)
	// advance records a commit that does more than change the schema.
	advance       func(*prediction, *step)
	movesSnapshot bool
}

const valueError, commitFailed = "ValueError", "CommitFailedException"

var kinds = map[sandbox.Kind]kind{
	sandbox.CreateTable:   createTable,
	sandbox.UpgradeFormat: upgradeFormat,
	sandbox.AddColumn:     addColumn,
	sandbox.RenameColumn:  renameColumn,
	sandbox.DropColumn:    dropColumn,
	sandbox.MoveColumn:    moveColumn,
	sandbox.UpdateColumn:  updateColumn,
	sandbox.Append:        appendRows,
	sandbox.Overwrite:     overwriteRows,
	sandbox.Delete:        deleteRows,
	sandbox.Scan:          scanRows,
	sandbox.Rollback:      rollback,
}

func valueErrors(codes ...sandbox.Code) map[sandbox.Code]string {
	raises := map[sandbox.Code]string{}
	for _, code := range codes {
		raises[code] = valueError
	}
	return raises
}
